//! The results of `run` as JUnit XML, with one test case for each scenario.

use gravefire_formats::text::printable;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

pub struct TestCase {
    pub path: PathBuf,
    pub time: Duration,
    /// The expectations that failed, or why the scenario cannot be used.
    pub result: Result<Vec<String>, String>,
}

impl TestCase {
    pub fn has_failed(&self) -> bool {
        self.result.as_ref().is_ok_and(|failures| !failures.is_empty())
    }

    fn write(&self, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let (path, time) = (legal(&self.path.to_string_lossy()), seconds(self.time));
        let attributes = [("classname", "scenarios"), ("name", &path), ("file", &path), ("time", &time)];
        let case = xml.create_element("testcase").with_attributes(attributes);
        let (element, text) = match &self.result {
            Ok(failures) if failures.is_empty() => return case.write_empty().map(drop),
            Ok(failures) => ("failure", legal(&failures.join("\n"))),
            Err(error) => ("error", legal(error)),
        };
        let message = ("message", text.lines().next().unwrap_or_default());
        case.write_inner_content(|xml| {
            xml.create_element(element).with_attribute(message).write_text_content(BytesText::new(&text)).map(drop)
        })?;
        Ok(())
    }
}

pub fn document(cases: &[TestCase]) -> io::Result<Vec<u8>> {
    let totals = [
        ("name", "gravefire".to_owned()),
        ("tests", cases.len().to_string()),
        ("failures", cases.iter().filter(|case| case.has_failed()).count().to_string()),
        ("errors", cases.iter().filter(|case| case.result.is_err()).count().to_string()),
        ("time", seconds(cases.iter().map(|case| case.time).sum())),
    ];
    let totals = || totals.iter().map(|(name, value)| (*name, value.as_str()));
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(totals()).write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attributes(totals());
        suite.write_inner_content(|xml| cases.iter().try_for_each(|case| case.write(xml))).map(drop)
    })?;
    Ok(xml.into_inner())
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

/// XML cannot hold most control characters, nor U+FFFE and U+FFFF, even as escapes.
fn legal(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
