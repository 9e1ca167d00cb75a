//! The drawing of a nerve cell. Its synapses follow the weights, and its axon the output.

use maud::{Markup, html};

use super::Neuron;
use crate::plot::Point;

const BODY: &str = "M150 92C160 92 166 84 170 72C174 86 182 92 190 97C198 104 204 111 222 112L222 120\
    C204 121 198 128 190 136C181 143 175 147 171 160C166 148 158 142 146 143C141 143 137 145 131 148\
    C135 137 134 125 118 120L118 112C134 108 136 96 130 84C137 89 143 92 150 92Z";

/// Paths with their widths, from the trunks to the twigs.
const DENDRITES: [(&str, f64); 3] = [
    (
        "M138 92C128 78 118 70 104 65M126 116C116 116 110 113 100 114M138 141C128 154 118 162 104 167\
      M170 82C170 72 168 64 164 56M171 150C171 160 169 168 165 176",
        7.0,
    ),
    (
        "M104 65C94 62 84 58 75 50M112 68C112 56 108 46 102 38M100 114C90 115 82 117 72 116\
      M104 167C94 170 84 174 75 182M112 164C112 176 108 186 102 194M164 56C158 48 152 44 144 40\
      M165 58C170 50 176 46 184 42M165 176C159 184 153 188 145 192M166 174C171 182 177 186 185 190",
        4.0,
    ),
    (
        "M102 38C98 33 94 31 89 30M103 40C106 34 110 30 115 27M92 61C88 67 83 71 77 73M102 114C98 106 94 101 88 98\
      M96 115C93 124 89 129 83 133M92 171C88 165 83 161 77 159M102 194C98 199 94 201 89 202\
      M103 192C106 198 110 202 115 205M144 40L133 38M146 41L142 29M184 42L195 42M182 43L187 31\
      M145 192L134 194M147 191L143 203M185 190L196 190M183 189L188 201",
        2.0,
    ),
];

const AXON: &str = "M218 116H338";
const BRANCHES: &str = "M336 116C352 116 356 96 378 88M336 116C354 116 366 119 384 116\
    M336 116C352 116 356 138 378 145";
const TERMINALS: [Point; 3] = [[381.0, 87.0], [387.0, 115.5], [381.0, 146.0]];
/// Where the other cells' axons end, and the height at which each enters the picture.
const SYNAPSES: [(Point, f64); 3] =
    [([69.0, 47.0], 34.0), ([66.0, 116.0], 116.0), ([69.0, 185.0], 198.0)];

/// A nerve impulse, standing on a point.
fn spike([x, y]: Point, height: f64) -> Markup {
    html! { path.spike d=(format!("M{} {y}h5l3 {:.1}l3 {:.1}l2 -3h5", x - 9.0, -height, height + 3.0)) {} }
}

impl Neuron<'_> {
    fn label(&self, part: &str, [x, y]: Point, leader: &str) -> Markup {
        html! {
            path.leader d=(leader) {}
            text.middle.halo x=(x) y=(y) { (self.ui.t(&format!("neuron-{part}"))) }
        }
    }

    fn synapse(&self, index: usize) -> Markup {
        let (([x, y], entry), radius) = (SYNAPSES[index - 1], 5.5 + 4.5 * self.strength(index));
        let (x, signal) = (x - radius, self.input(index).to_f64().clamp(0.0, 1.0));
        let sign = ["−", "", "+"]
            [self.weight(index).to_f64().partial_cmp(&0.0).map_or(1, |s| (s as i8 + 1) as usize)];
        html! {
            path.fibre d=(format!("M2 {entry}H22C36 {entry} 40 {y} {x:.1} {y}")) {}
            @if signal > 0.0 { (spike([16.0, entry - 9.0], 16.0 * signal)) }
            circle.reach cx=(x) cy=(y) r="16" {}
            circle.bouton.(self.sign(index)) cx=(x) cy=(y) r=(radius) {}
            text.middle.sign x=(x) y=(y - 0.5) { (sign) }
        }
    }

    pub(super) fn cell(&self) -> Markup {
        let dendrites = html! {
            @for (path, _) in DENDRITES { path.reach d=(path) {} }
            @for (path, width) in DENDRITES { path.limb d=(path) stroke-width=(width) {} }
            (self.label("dendrite", [236.0, 26.0], "M204 32L192 38"))
        };
        let synapses = html! {
            @for index in 1..=SYNAPSES.len() { (self.synapse(index)) }
            (self.label("synapse", [36.0, 76.0], "M46 66L54 57"))
        };
        let axon = html! {
            path.reach d=(format!("{AXON}{BRANCHES}")) {}
            path.limb d=(AXON) stroke-width="6" {}
            path.limb d=(BRANCHES) stroke-width="3" {}
            @for x in [230, 265, 300] { rect.myelin x=(x) y="108" width="31" height="16" rx="8" {} }
            @for [x, y] in TERMINALS { circle.flesh cx=(x) cy=(y) r="5" {} }
            @if self.fires() { @for x in [246.0, 281.0, 316.0] { (spike([x, 97.0], 20.0)) } }
            (self.label("axon", [281.0, 152.0], "M281 142V127"))
        };
        let body = html! {
            path.flesh d=(BODY) {}
            circle.nucleus cx="163" cy="117" r="12" {}
            circle.flesh cx="166" cy="114" r="3.5" {}
            (self.label("body", [232.0, 174.0], "M212 163L190 139"))
        };
        html! {
            svg.diagram.cell viewBox="0 0 400 220" role="img" aria-label=(self.ui.t("neuron-describe-cell")) {
                (self.part("dendrite", dendrites))
                (self.part("synapse", synapses))
                (self.part("axon", axon))
                (self.part("body", body))
            }
        }
    }
}
