//! The value of `#share=`: the format's version, a dot, and the packed JSON in URL-safe Base64.
//!
//! The JSON is packed as the continuation of a zlib stream that begins with [`PRIMER`], so the
//! words that most experiments have in common cost next to nothing.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::core::{
        CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
        create_comp_flags_from_zip_params,
    },
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use perceptron_core::Pace;
use perceptron_lab::{Message, Problem, message};

use super::{Share, VERSION, check_version};

/// The most JSON that a link unpacks to.
pub const MOST_BYTES: usize = 1 << 20;

/// Part of format 1: every link ever made depends on each of these bytes.
const PRIMER: &str = concat!(
    r#""features":["x1","x2","x1*x2","sin(x1)"],"names":{"classes":["standardise":true,"#,
    r#""optimizer":"adam","momentum":0.9,"loss":"cross-entropy","half-squared","reduce":"mean","#,
    r#""order":"shuffled","trainBias":false,"maxSteps":"numbers":"f64","atZero":"low","#,
    r#""bias":"threshold","rule":"least-squares""hebb-target""none""softmax""linear""relu""#,
    r#"{"generator":{"kind":"count":"noise":0.1,"seed":1},"split":{"test":0.2},"#,
    r#""seed":1,"layers":[{"activation":"tanh","units":4},{"activation":"logistic","units":1}]},"#,
    r#""training":{"rule":"backprop","rate":0.5,"batch":"all","maxEpochs":1000,"targetError":0.01"#,
    r#"{"activation":"sign","weights":[[-1,-1],[-1,1],[1,-1],[1,1]],"targets":[[-1],[-1],[1]]"#,
    r#"{"perceptronLab":1,"heading":"","task":"","lesson":"playground","#,
    r#""panels":"text data settings network step boundary trace error","#,
    r#""lock":"data network weights rate rule","lang":"zh-CN","step":"#,
    r#""view":{"setup":"","state":{"exercise":{"kind":"#,
    r#"{"perceptronLab":1,"experiment":{"version":1,"data":{"inputs":[[0,0],[0,1],[1,0],[1,1]],"#,
    r#""targets":[[0],[0],[0],[1]]},"network":{"layers":[{"activation":"step","#,
    r#""weights":[[0.1,0.3,0.5]]}]},"training":{"rule":"perceptron","rate":0.1}}}"#,
);

/// Below this many bytes, a code table of its own costs more than it saves.
const SHORT: usize = 600;
/// Packing takes at most about this much work a byte.
const WORK_PER_BYTE: u64 = 200;

/// `None` if the JSON is too long for a link.
pub async fn pack(json: &str, pace: &Pace) -> Option<String> {
    if json.len() > MOST_BYTES {
        return None;
    }
    let strategy =
        if json.len() < SHORT { CompressionStrategy::Fixed } else { CompressionStrategy::Default };
    let mut packer =
        CompressorOxide::new(create_comp_flags_from_zip_params(6, 15, strategy as i32));
    compress_to_output(&mut packer, PRIMER.as_bytes(), TDEFLFlush::Sync, |_| true);
    let mut packed = Vec::new();
    let mut keep = |bytes: &[u8]| {
        packed.extend_from_slice(bytes);
        true
    };
    for part in json.as_bytes().chunks(4096) {
        compress_to_output(&mut packer, part, TDEFLFlush::None, &mut keep);
        pace.spend(WORK_PER_BYTE * part.len() as u64).await;
    }
    compress_to_output(&mut packer, &[], TDEFLFlush::Finish, keep);
    Some(format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed)))
}

fn inflate(packed: &[u8]) -> Result<String, Message> {
    // A zlib header, and then a block that stores the primer as it is.
    let length = PRIMER.len() as u16;
    let header: [&[u8]; 3] = [&[0x78, 0x01, 0], &length.to_le_bytes(), &(!length).to_le_bytes()];
    let stream = [&header.concat(), PRIMER.as_bytes(), packed].concat();
    let mut bytes =
        decompress_to_vec_zlib_with_limit(&stream, PRIMER.len() + MOST_BYTES).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => message!("share-too-long", limit = MOST_BYTES >> 20),
                _ => message!("share-cut-off"),
            }
        })?;
    String::from_utf8(bytes.split_off(PRIMER.len())).map_err(|_| message!("share-cut-off"))
}

pub fn unpack(link: &str) -> Result<Share, Problem> {
    let cut_off = || message!("share-cut-off").at("");
    let (version, rest) = link.split_once('.').ok_or_else(cut_off)?;
    check_version(version.parse().map_err(|_| cut_off())?)?;
    // A link is often copied with the punctuation after it, or broken over lines by a mail program.
    let is_digit = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
    let digits: String = rest.chars().filter(|c| !c.is_whitespace()).take_while(is_digit).collect();
    let packed = URL_SAFE_NO_PAD.decode(digits).map_err(|_| cut_off())?;
    Share::from_json(&inflate(&packed).map_err(|message| message.at(""))?)
}
