//! Tables as people save them read the same as clean ones, or say what is wrong and where.

use std::{fs, rc::Rc};

use perceptron_core::{Exact, Job};
use perceptron_lab::{
    Checked, Experiment, Message, Run, edit,
    experiment::{Data, Num},
    table::{self, Choice, Mark, Options, Samples, Table, Undecoded},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

const FIXTURES: &str = "../../tests/fixtures/tables";

/// Stands in for the browser's decoder, which the browser tests use.
fn decode(bytes: &[u8], encoding: &str) -> Result<String, Undecoded> {
    let units = |unit: fn([u8; 2]) -> u16| -> Vec<u16> {
        bytes.as_chunks().0.iter().copied().map(unit).collect()
    };
    let text = match encoding {
        "UTF-8" => String::from_utf8(bytes.into()).ok(),
        "UTF-16LE" => String::from_utf16(&units(u16::from_le_bytes)).ok(),
        "UTF-16BE" => String::from_utf16(&units(u16::from_be_bytes)).ok(),
        _ => return Err(Undecoded::UnknownEncoding),
    };
    text.map(|text| text.trim_start_matches('\u{feff}').into()).ok_or(Undecoded::Misfit)
}

fn read_with(bytes: impl AsRef<[u8]>, options: Options) -> Result<Table, Message> {
    Job::finish(async |pace| table::read(bytes.as_ref(), &options, decode, pace).await)
}

fn read(bytes: impl AsRef<[u8]>) -> Table {
    read_with(bytes, Options::default()).unwrap()
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("{FIXTURES}/{name}")).unwrap()
}

/// The names, and then the rows.
fn cells(table: &Table) -> Vec<Vec<String>> {
    let row = |row| (0..table.columns.len()).map(|column| table.cell(row, column).into()).collect();
    let names = table.columns.iter().map(|column| column.name.clone()).collect();
    [names].into_iter().chain((0..table.row_count()).map(row)).collect()
}

fn written(table: &Table) -> String {
    cells(table).iter().map(|row| row.join("|")).collect::<Vec<_>>().join(" / ")
}

fn gist(message: &Message) -> String {
    let values = message.args.iter().map(|(_, value)| &**value);
    [message.id].into_iter().chain(values).collect::<Vec<_>>().join(" ")
}

fn samples(table: &Table, choice: &Choice) -> Samples {
    Job::finish(async |pace| table.samples(choice, pace).await)
}

#[test]
fn every_saved_form_of_a_table_reads_as_the_clean_one() {
    let clean = "height|weight|income|kind / 1.5|-62.25|1200|café / 1.75|80|35000.5|茶 / \
        0.125|1234.5|980|green, tea / 2|0.5|1500|茶";
    let names = fs::read_dir(FIXTURES).unwrap().map(|file| file.unwrap().file_name());
    let names: Vec<String> = names.filter_map(|name| name.into_string().ok()).collect();
    let same: Vec<_> = names.iter().filter(|name| name.starts_with("same-")).collect();
    assert!(same.len() >= 10);
    for name in same.into_iter().map(String::as_str).chain(["clean.csv"]) {
        assert_eq!(written(&read(fixture(name))), clean, "{name}");
    }
}

#[test]
fn separators_headers_and_marks_are_read_off_the_cells() {
    for (text, expected) in [
        ("0,0,0\n0,1,1", "x1|x2|x3 / 0|0|0 / 0|1|1"),
        ("1,5;2,5\n3,5;4", "x1|x2 / 1.5|2.5 / 3.5|4"),
        ("1,5 2,5\n3,5 4,25", "x1|x2 / 1.5|2.5 / 3.5|4.25"),
        ("0,1 100,5 a\n0,2 200,5 b", "x1|x2|x3 / 0.1|100.5|a / 0.2|200.5|b"),
        ("1,5;a;b\n2,5;c;d", "x1|x2|x3 / 1.5|a|b / 2.5|c|d"),
        ("x kind\n1,5 a\n2,5 b", "x|kind / 1.5|a / 2.5|b"),
        ("a;b\n1,250;2,500", "a|b / 1.25|2.5"),
        ("a,b\n1.250,2.500", "a|b / 1.25|2.5"),
        ("1,\t2,\t3\n4,\t5,\t6", "x1|x2|x3 / 1|2|3 / 4|5|6"),
        ("x,y,kind\n1,2,a;b\n3,4,c;d", "x|y|kind / 1|2|a;b / 3|4|c;d"),
        ("x,y,kind\n1,2,甲，乙\n3,4,丙，丁", "x|y|kind / 1|2|甲，乙 / 3|4|丙，丁"),
        ("1，2,甲\n3,4，乙\n5，6，甲", "x1|x2|x3 / 1|2|甲 / 3|4|乙 / 5|6|甲"),
        ("Results, spring term\nx,y\n1,2", "x|y / 1|2"),
        ("Results of 2024\n1,2,a\n3,4,b", "x1|x2|x3 / 1|2|a / 3|4|b"),
        ("Rows:,2\nx,y,z\n1,2,3\n4,5,6", "x|y|z / 1|2|3 / 4|5|6"),
        ("Size,Size,\nh,w,kind\n1,2,a", "h|w|kind / 1|2|a"),
        ("x1,x2,y\n1,2,y\n3,4,n", "x1|x2|y / 1|2|y / 3|4|n"),
        ("x,kind\nabc,a\n2,b\n3,a", "x|kind / abc|a / 2|b / 3|a"),
        ("NA,a\n2,b\n3,a", "x1|x2 / NA|a / 2|b / 3|a"),
        (",a,b\n0,1e-3,+2.50\n1,−1/3,-0.0", "x1|a|b / 0|0.001|2.5 / 1|-1/3|0"),
        ("x,kind\n1,01\n2,1\n3,A\n4,B\n5,C", "x|kind / 1|01 / 2|1 / 3|A / 4|B / 5|C"),
        ("x,kind\n1,\"a\r\nb \"\"c\"\"\"\n2,5\" nail", "x|kind / 1|a\nb \"c\" / 2|5\" nail"),
        ("x;y\n1\u{a0}234,5;1'000", "x|y / 1234.5|1000"),
    ] {
        assert_eq!(written(&read(text)), expected, "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause_and_place() {
    let utf16: Vec<u8> = "x,y\n1,2\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (long, wide) = ("1,2\n".repeat(200_001), "1,".repeat(5000));
    for (bytes, expected) in [
        (&fixture("gb18030.csv")[..], "table-misfit UTF-8"),
        (&utf16, "table-misfit UTF-8"),
        (b"\xef\xbb\xbfx,y\n1,\xff", "table-damaged UTF-8"),
        (b"PK\x03\x04\x14\0", "table-workbook"),
        (b" \n,,\n", "table-empty"),
        (b"x,y,kind\n", "table-no-rows"),
        (b"x,kind\n\n1,\"a\n2,b\n", "table-open-quote 3"),
        (b"x,kind\n1,\"a\n2,\"b\n3,c", "table-open-quote 2"),
        (b"x\ty\n1,250\t2", "table-ambiguous 2 1 1,250"),
        (b"x;y\n980;1\n1.250;2", "table-ambiguous 3 1 1.250"),
        (b"x,y\n1,5,2,5\n3,5,4,5", "table-short-header 1 2 4"),
        (long.as_bytes(), "table-too-many-rows 200000"),
        (wide.as_bytes(), "table-too-many-columns 1 4096"),
        (&vec![b'1'; table::MOST_BYTES + 1], "table-too-large 40"),
    ] {
        let refusal = read_with(bytes, Options::default()).err().expect(expected);
        assert_eq!(gist(&refusal), expected);
    }
}

#[test]
fn the_user_settles_what_the_file_leaves_open() {
    let with = |text, options| written(&read_with(text, options).unwrap());
    let decimal = |mark| Options { decimal: Some(mark), ..Options::default() };
    assert_eq!(with("1,250\t2", decimal(Mark::Point)), "x1|x2 / 1250|2");
    assert_eq!(with("1,250\t2", decimal(Mark::Comma)), "x1|x2 / 1.25|2");
    let header = |header| Options { header: Some(header), ..Options::default() };
    assert_eq!(with("0,1\n5,6", header(true)), "0|1 / 5|6");
    assert_eq!(with("a,b\n5,6", header(false)), "x1|x2 / a|b / 5|6");
}

#[test]
fn faults_name_their_row_and_column_and_only_those_rows_are_left_out() {
    let table = read(fixture("gaps.csv"));
    let found = samples(&table, &table.suggest());
    let faults: Vec<String> = found.faults.iter().map(gist).collect();
    let expected = [
        "table-empty-cell 5 2 “weight” ",
        "table-not-a-number 7 1 “height” n/a",
        "table-long-row 8 4 3",
    ];
    assert_eq!((faults, found.bad_rows), (expected.map(String::from).to_vec(), 3));
    let rows = |rows: &[&[i64]]| {
        rows.iter().map(|row| row.iter().map(|&x| x.into()).collect()).collect::<Vec<Vec<Num>>>()
    };
    let data = found.data.unwrap();
    assert_eq!(data.inputs, rows(&[&[1, 2], &[3, 4], &[5, 6]]));
    assert_eq!(data.targets, Some(rows(&[&[0], &[0], &[1]])));
}

#[test]
fn labels_are_never_merged() {
    let table = read("x,kind\n1,Tea\n2,tea\n3,10\n4,9\n5,09\n6,tea");
    let found = samples(&table, &Choice { inputs: vec![0], target: 1, classes: true });
    let labels: Vec<_> = found.classes.iter().map(|(label, rows)| (&**label, *rows)).collect();
    assert_eq!(labels, [("Tea", 1), ("tea", 2), ("09", 1), ("9", 1), ("10", 1)]);
    assert_eq!(found.lookalikes(), Some(["Tea", "tea"]));
}

fn started(text: impl AsRef<[u8]>) -> Experiment {
    let table = read(text);
    let choice = table.suggest();
    let found = samples(&table, &choice);
    table::starter(found.data.unwrap(), choice.classes)
}

/// The outputs and targets of every row, held out or not, after training.
fn trained(text: impl AsRef<[u8]>) -> Vec<(Vec<f64>, Vec<f64>)> {
    let checked = Checked::new(started(text)).unwrap();
    let mut run = Run::new(&checked);
    while run.advance() {}
    let steps = run.history().steps;
    let model = Job::finish(async |pace| run.replay.model(steps, pace).await);
    let floats = |values: &[perceptron_lab::Value]| values.iter().map(|v| v.to_f64()).collect();
    let records = (0..checked.experiment.data.inputs.len()).map(|row| model.sample(row));
    records.map(|record| (floats(&record.last().outputs), floats(&record.targets))).collect()
}

#[test]
fn the_starting_network_learns_classes_and_values_of_any_scale() {
    for classes in [fixture("flowers.csv"), b"0,0,no\n0,1,yes\n1,0,yes\n1,1,no".into()] {
        for (outputs, targets) in trained(classes) {
            assert_eq!(outputs.iter().map(|output| output.round()).collect::<Vec<_>>(), targets);
        }
    }
    for (offset, scale) in [(0.0, 1.0), (300_000.0, 80_000.0), (0.002, 0.0001), (2000.0, 3.0)] {
        let row =
            |x: i32| format!("{},{}\n", 1900 + x, offset + scale * (f64::from(x) / 16.0).sin());
        let fitted = trained((0..100).map(row).collect::<String>());
        let misses =
            fitted.iter().map(|(output, target)| ((output[0] - target[0]) / scale).powi(2));
        let unexplained = misses.sum::<f64>() / 100.0 / 0.5;
        assert!(unexplained < 0.05, "{offset} ± {scale}: {unexplained}");
    }
}

#[test]
fn an_edit_that_reuses_a_large_table_gives_what_a_fresh_start_does() {
    let rows = (0..6000).map(|row| format!("{row},{}.5,{}\n", row % 7, ["a", "b"][row % 2]));
    let first = Checked::new(started(rows.collect::<String>())).unwrap();
    let changes: [fn(&mut Experiment); 4] = [
        |edited| edited.training.rate = Some(1.into()),
        |edited| edited.features = Some(vec!["x2".into(), "x1*x2".into()]),
        |edited| edit::set_standardise(edited, false),
        |edited| edit::set_input(edited, 0, 0, 77.into()),
    ];
    for change in changes {
        let mut experiment = Experiment::from_json(&first.experiment.to_json()).unwrap();
        // The first is changed in place after it was written, and the second shares its rows.
        let mut shared = first.experiment.clone();
        assert_eq!(experiment.to_json(), serde_json::to_string(&shared).unwrap());
        [&mut experiment, &mut shared].into_iter().for_each(change);
        assert_eq!(experiment.to_json(), serde_json::to_string(&shared).unwrap());
        let nets = |checked: Checked| {
            let run = Run::new(&checked);
            Job::finish(async |pace| run.replay.model(0, pace).await).sample(0).last().nets.clone()
        };
        assert_eq!(nets(first.edited(shared).unwrap()), nets(Checked::new(experiment).unwrap()));
    }
}

#[test]
fn large_json_read_in_slices_gives_what_reading_it_whole_does() {
    let rows = |row: fn(usize) -> String| (0..12_000).map(row).collect::<Vec<_>>().join(", ");
    let inputs = format!(r#""inputs": [ {} ]"#, rows(|row| format!(r#"[{row}.25, "1/3"]"#)));
    let targets = format!(r#""targets": [{}]"#, rows(|row| format!("[{}]", row % 2)));
    let whole = |data: &str| {
        let rest = r#""network": {"layers": []}, "training": {"rule": "none"}"#;
        format!(r#"{{{rest}, "data": {{"names": {{"inputs": ["[]", "b"]}}, {data}}}}}"#)
    };
    let both = whole(&format!("{inputs}, {targets}"));
    let good = [&both, &whole(&format!("{targets}, {inputs}")), &whole(&inputs)];
    let bad = [
        &both.replace("[7000.25", "[true"),
        &both.replace("[7000.25", "[7000.25,"),
        &both.replace("rule", "rool"),
        &both[..both.len() - 1].to_owned(),
        &whole(&format!("{inputs}, {inputs}")),
        &whole(&format!(r#"{inputs}, "generator": {{"kind": "circle"}}"#)),
    ];
    for json in good {
        let (mut job, mut slices) = (Job::new(async |pace| Experiment::read(json, pace).await), 0);
        let read = std::iter::repeat_with(|| job.advance()).inspect(|_| slices += 1);
        let read = read.flatten().next().unwrap().unwrap();
        assert!(slices > 10 && read == Experiment::from_json(json).unwrap());
        assert!(read.to_json() == serde_json::to_string(&read).unwrap());
    }
    for json in bad {
        let problem = Job::finish(async |pace| Experiment::read(json, pace).await).unwrap_err();
        assert_eq!(problem, Experiment::from_json(json).unwrap_err());
    }
}

#[derive(Clone, Debug)]
struct Style {
    separator: &'static str,
    line_end: &'static str,
    decimal_comma: bool,
    quote_all: bool,
    header: bool,
    title: bool,
    blank_rows: bool,
    utf16: bool,
}

fn style() -> impl Strategy<Value = Style> {
    let separator = prop::sample::select(&[",", ", ", ";", "\t", " ", "，"][..]);
    let line_end = prop::sample::select(&["\n", "\r\n", "\r"][..]);
    (separator, line_end, any::<[bool; 6]>()).prop_map(|(separator, line_end, flags)| {
        let [decimal_comma, quote_all, header, title, blank_rows, utf16] = flags;
        Style { separator, line_end, decimal_comma, quote_all, header, title, blank_rows, utf16 }
    })
}

fn save(rows: &[Vec<String>], style: &Style) -> Vec<u8> {
    let cell = |cell: &String| {
        let number = cell.parse::<Exact>().is_ok();
        let cell =
            if number && style.decimal_comma { cell.replace('.', ",") } else { cell.clone() };
        let splits =
            cell.contains(style.separator.trim_end_matches(' ').chars().next().unwrap_or(' '));
        let wide = style.separator == "，" && cell.contains(',');
        match style.quote_all || splits || wide || cell.contains(['"', '\n']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell,
        }
    };
    let lines =
        rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(style.separator));
    let title = style.title.then(|| "Measurements".to_owned());
    let lines: Vec<String> =
        title.into_iter().chain(lines.skip(usize::from(!style.header))).collect();
    let text = lines.join(&style.line_end.repeat(1 + usize::from(style.blank_rows)));
    match style.utf16 {
        true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        false => text.into_bytes(),
    }
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_table_saved_in_any_style_reads_back(
        rows in prop::collection::vec(([-99_999..99_999_i64, -99_999..99_999, -9..9], "[a-cé茶][a-c ,;\"\n茶]{0,5}[a-c]"), 2..12),
        inputs in 1..=3_usize,
        style in style(),
    ) {
        // Only a header tells `1,5 a` from the cells `1` and `5 a`.
        prop_assume!(inputs > 1 || style.separator != " " || !style.decimal_comma);
        let numbers = |row: &[i64; 3]| row.map(|n| Exact::ratio(n, 100))[..inputs].to_vec();
        let names = (1..=inputs + 1).map(|column| format!("x{column}")).collect();
        let body = rows.iter().map(|(row, label)| {
            numbers(row).iter().map(Exact::to_string).chain([label.clone()]).collect()
        });
        let expected: Vec<Vec<String>> = [names].into_iter().chain(body).collect();
        let table = read(save(&expected, &style));
        prop_assert_eq!(cells(&table), expected);
        let choice = Choice { inputs: (0..inputs).collect(), target: 0, classes: false };
        let data: Rc<Data> = samples(&table, &choice).data.unwrap();
        let exact = rows.iter().map(|(row, _)| numbers(row).into_iter().map(Num).collect());
        prop_assert_eq!(&data.inputs, &exact.collect::<Vec<Vec<Num>>>());
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "[-0-2a,;. \t\r\n\"#，|/e\0]{0,40}", header in any::<Option<bool>>()) {
        if let Ok(table) = read_with(text, Options { header, ..Options::default() }) {
            let choice = table.suggest();
            prop_assert_eq!(cells(&table).len(), table.row_count() + 1);
            if let Ok(data) = samples(&table, &choice).data {
                prop_assert!(Checked::new(table::starter(data, choice.classes)).is_ok());
            }
        }
    }
}
