//! The WebAssembly side of the API and of the element. `www/src` holds the JavaScript side.

mod api;
mod canvas;
mod element;
mod store;
mod svg;
mod table;
mod tape;
