//! A figure's words stay text, whatever they are.

use resvg::usvg::roxmltree::Document;

use super::problems::Case;
use crate::{
    language::Language,
    picture::{canvas::Picture, figure, mark::Mark, style::Style, theme::Theme},
    replay,
};

/// The words of each `<text>`, as an XML parser reads them.
fn words_of(pictures: &[Picture], style: &Style) -> Vec<String> {
    let svg = figure::to_svg(pictures, style, figure::USUAL_SIZE);
    let document = Document::parse(&svg).expect("a figure is well-formed XML");
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts
        .filter_map(|node| node.text())
        .map(String::from)
        .collect()
}

#[test]
fn a_users_names_stay_text() {
    let style = Style::for_class(Language::English, &Theme::LIGHT);
    let names = ["R&D", "<b", "a\"b", "&amp", "喆"];
    let edges = names.map(|name| format!("S -- {name} 2")).join("\n");
    let case = Case::read(&format!(
        "[graph]\ntext = '''\nstart S\ngoal 喆\n{edges}\n'''"
    ));
    let pictures = replay::draw(&case.setup, 0, &style, figure::room(figure::USUAL_SIZE)).unwrap();
    let words = words_of(&pictures, &style);
    for name in names {
        assert!(
            words.contains(&name.to_owned()),
            "{name} is not among {words:?}"
        );
    }
}

#[test]
fn markup_is_escaped_and_what_xml_cannot_hold_is_left_out() {
    let style = Style::for_class(Language::English, &Theme::LIGHT);
    let mut picture = Picture::new(figure::room(figure::USUAL_SIZE));
    for text in ["</text><g>", "]]> <!--", "a\u{0}\u{1b}\u{fffe}\u{ffff}b"] {
        picture.add(Mark::text(text, style.text, style.theme.ink));
    }
    assert_eq!(
        words_of(&[picture], &style),
        ["</text><g>", "]]> <!--", "ab"]
    );
}

#[test]
fn words_keep_their_width_in_any_font_unless_it_is_a_guess() {
    let style = Style::for_class(Language::English, &Theme::LIGHT);
    let mut picture = Picture::new(figure::room(figure::USUAL_SIZE));
    for text in ["解路径", "مدينة"] {
        picture.add(Mark::text(text, 20.0, style.theme.ink));
    }
    let svg = figure::to_svg(&[picture], &style, figure::USUAL_SIZE);
    let document = Document::parse(&svg).unwrap();
    let widths: Vec<Option<&str>> = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.attribute("textLength"))
        .collect();
    assert_eq!(widths, [Some("60"), None]);
}
