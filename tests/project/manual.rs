//! The manual's links lead somewhere, and its index has every page.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn pages() -> Vec<PathBuf> {
    let files = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

/// The lines outside blocks of code.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split("```").step_by(2).flat_map(str::lines).map(str::to_owned).collect()
}

/// The targets of links and pictures, less those on the web.
fn links(page: &Path) -> Vec<String> {
    let mut targets = Vec::new();
    for line in prose(page) {
        for (open, close) in [("](", ')'), ("src=\"", '"')] {
            let found = line.split(open).skip(1).filter_map(|rest| rest.split_once(close));
            targets.extend(found.map(|(target, _)| target.to_owned()));
        }
    }
    targets.retain(|target| !target.contains("://"));
    targets
}

/// As GitHub makes them of the headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    prose(page).iter().filter(|line| line.starts_with('#')).map(|line| anchor(line)).collect()
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    target.exists() && (anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor))
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let index = Path::new("docs/README.md");
    assert!(!leads_somewhere(index, "lost.md") && !leads_somewhere(index, "#lost"));
    let mut broken = Vec::new();
    for page in pages().into_iter().chain(["README.md", "CHANGELOG.md"].map(PathBuf::from)) {
        let lost = links(&page).into_iter().filter(|link| !leads_somewhere(&page, link));
        broken.extend(lost.map(|link| format!("{}: {link}", page.display())));
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_index_lists_every_page() {
    let index = Path::new("docs/README.md");
    let listed = Vec::from_iter(links(index).iter().map(|link| index.with_file_name(link)));
    let missing =
        Vec::from_iter(pages().into_iter().filter(|it| it != index && !listed.contains(it)));
    assert!(missing.is_empty(), "add these to {}: {missing:?}", index.display());
}
