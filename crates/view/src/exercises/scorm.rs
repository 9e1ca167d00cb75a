//! A SCORM 1.2 package: a zip of a manifest and the offline page, open on the student's side.

use std::rc::Rc;

use maud::{Markup, PreEscaped, html};
use miniz_oxide::{
    DataFormat,
    deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output},
};
use perceptron_core::Pace;
use perceptron_lab::{Message, exercise::Assignment};
use rawzip::{CompressionMethod, Crc32, DataDescriptorOutput, ZipArchiveWriter};

use super::{LESSON, download, teacher::with_teacher, title};
use crate::{Workbench, ui::Ui};

const PAGE: &str = "index.html";
/// Compressing takes about this much work a byte.
const WORK_PER_BYTE: u64 = 100;

pub enum Packing {
    Idle,
    /// The host is bringing the page.
    Waiting,
    Zipping {
        name: String,
        files: Rc<[(&'static str, String); 2]>,
    },
    Failed(Message),
}

fn manifest(exercise: &Assignment, title: &str) -> String {
    // XML has no way to write these.
    let title =
        title.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    let id = format!("perceptron-lab-{}-{}", exercise.kind.name(), exercise.seed.0);
    let manifest = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        manifest identifier=(id) version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
            "xmlns:adlcp"="http://www.adlnet.org/xsd/adlcp_rootv1p2" {
            metadata { schema { "ADL SCORM" } schemaversion { "1.2" } }
            organizations default="course" {
                organization identifier="course" {
                    title { (title) }
                    item identifier="exercise" identifierref="page" { title { (title) } }
                }
            }
            resources {
                resource identifier="page" type="webcontent" "adlcp:scormtype"="sco" href=(PAGE) {
                    file href=(PAGE) {}
                }
            }
        }
    };
    manifest.into_string()
}

async fn zip(files: &[(&str, String)], pace: &Pace) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, text) in files {
        let file = archive.new_file(*name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, _) = file.start()?;
        let (mut packer, mut checksum) = (Box::<CompressorOxide>::default(), Crc32::new());
        packer.set_format_and_level(DataFormat::Raw, 6);
        let mut write = |bytes: &[u8]| std::io::Write::write_all(&mut entry, bytes).is_ok();
        for part in text.as_bytes().chunks(4096) {
            checksum.update(part);
            compress_to_output(&mut packer, part, TDEFLFlush::None, &mut write);
            pace.spend(WORK_PER_BYTE * part.len() as u64).await;
        }
        compress_to_output(&mut packer, &[], TDEFLFlush::Finish, write);
        entry.finish(DataDescriptorOutput::new(checksum.checksum(), text.len() as u64))?;
    }
    archive.finish()
}

pub fn order(bench: &mut Workbench) {
    let view = bench.view();
    let (language, Some(teacher)) = (bench.host.language, &mut bench.desk.teacher) else { return };
    if matches!(teacher.packing, Packing::Waiting | Packing::Zipping { .. }) {
        return;
    }
    teacher.packing = Packing::Waiting;
    let name = title(language, &teacher.exercise);
    let manifest = manifest(&teacher.exercise, &name);
    let names = [("lesson", LESSON), ("view", &view), ("lang", language.tag()), ("scorm", "1.2")];
    bench.order_page(names.map(|(name, value)| (name, value.into())).into(), |bench, page| {
        let files = page.map(|page| Rc::new([("imsmanifest.xml", manifest), (PAGE, page)]));
        let packing = files.map_or_else(Packing::Failed, |files| Packing::Zipping { name, files });
        with_teacher(bench, |teacher| teacher.packing = packing);
    });
}

/// Zips the files that are waiting, and saves the package when it is ready.
pub fn advance(bench: &mut Workbench) {
    let packing = bench.desk.teacher.as_ref().map(|teacher| &teacher.packing);
    let Some(Packing::Zipping { name, files }) = packing else { return };
    let (key, files) = (Rc::as_ptr(files), files.clone());
    let later = bench.cache.later("scorm", key, async move |pace| {
        zip(&*files, pace).await.expect("memory can be written to")
    });
    if let Some(bytes) = later.ready() {
        bench.downloads.push(download(name, "zip", "application/zip", bytes.to_vec()));
        with_teacher(bench, |teacher| teacher.packing = Packing::Idle);
    }
}

pub fn status(ui: &Ui, packing: &Packing) -> Markup {
    html! {
        p.note role="status" {
            @match packing {
                Packing::Idle => {},
                Packing::Failed(cause) => span.bad { (ui.say(cause)) },
                _ => (ui.t("exercise-packing")),
            }
        }
    }
}
