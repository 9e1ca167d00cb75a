import "./embed";
