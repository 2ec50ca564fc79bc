//! Graphs as people have them.

use strum::VariantArray;

use super::graph;
use crate::{
    problems::{
        graph::{Edit, Form, Graph, GraphFault, LeftOut, Overrides, examples::Example},
        text::OnLine,
    },
    search::tests::{for_all, mistyped},
};

/// Each holds the edges A to B at 5, A to C at 2, and C to B at 1.5.
const FORMS: &[&str] = &[
    "A -> B: 5\nA->C:2  # short\nC → B，1.5",
    "A B 5\nA C 2\nC B 1.5",
    "3 3\nA B 5\nA C 2\nC B 1.5",
    "A,B,5\r\n\r\n\"A\", \"C\", 2\r\nC,B,1.5",
    ",,,\n,起点,终点,距离\n,A,B,5\n,A,C,2\n,C,B,1.5",
    "id,Source,Target,Weight,note\n1,A,B,5,toll\n2,A,C,2,\n3,C,B,1.5,",
    "cost;to;from\n5;B;A\n2;C;A\n1.5;B;C",
    "\tA\tB\tC\nA\t0\t5\t2\nB\t\t\t\nC\tinf\t1.5\t-",
    "  A B C\nA 0 5 2\nB 0 0 0\nC 0 1.5 0",
    "// roads\ndigraph {\n rankdir=LR\n A -> B [weight=9, label=5]\n \"A\" -> {C} [label=\"2\"];\n edge [label=1.5] C -> B }",
    "{\"A\": {\"B\": 5, \"C\": {\"weight\": 2}}, \"B\": {}, \"C\": {\"B\": 1.5}}",
    "import heapq\ngraph = {\n 'A': [('B', 5), ('C', 2),],  # it's near\n 'B': [],\n 'C': {(1.5, 'B')},\n}\nprint(graph)",
    "edges = [('A', 'B', 5), ('A', 'C', 2), ('C', 'B', 1.5)]",
    "A: B,5 C,2\nC: B,1.5",
    "A B 5 C 2\nC B 1.5",
    "3\n3\nA B 5\nA C 2\nC B 1.5\nEND OF INPUT",
    "c roads\np sp 3 3\na A B 5\na A C 2\na C B 1.5",
    "A B {'weight': 5}\nA C {'weight': 2}\nC B {'weight': 1.5}",
    "sep=;\r\nRoads of the valley\r\nfrom;to;cost\r\nA;B;5\r\nA;C;2\r\nC;B;1,5\r\n",
    "```mermaid\ngraph LR\n A -->|5| B\n A -- 2 --> C\n C -->|1.5| B\n```",
    "g = dict(A=dict(B=5, C=2), C=dict(B=1.5))",
    "{\"directed\": true, \"nodes\": [{\"id\": \"A\"}], \"links\": [\n{\"source\": \"A\", \"target\": \"B\", \"weight\": 5},\n{\"source\": \"A\", \"target\": \"C\", \"weight\": 2},\n{\"source\": \"C\", \"target\": \"B\", \"weight\": 1.5}]}",
    "strict digraph { A -> B [len=5]; {A} -> C [xlabel=2]; C -> B [weight=1.5]; B -> A [style=\"dashed,invis\"] }",
];

fn from_a_to_b() -> Overrides {
    Overrides {
        start: Some("A".into()),
        goals: vec!["B".into()],
        is_undirected: false,
    }
}

fn read(text: &str) -> Result<Graph, OnLine<GraphFault>> {
    Graph::read(text, &from_a_to_b()).map(|(graph, _)| graph)
}

fn edges(graph: &Graph) -> String {
    let mut lines = Vec::new();
    for edge in &graph.edges {
        let arrow = if edge.is_two_way { "-" } else { ">" };
        let [from, to] = [graph.name(edge.from), graph.name(edge.to)];
        lines.push(format!("{from}{arrow}{to} {}", edge.cost));
    }
    lines.join(", ")
}

#[test]
fn every_form_gives_the_same_graph_and_says_that_it_is_not_plain() {
    for text in FORMS {
        let (graph, reading) = Graph::read(text, &from_a_to_b()).expect(text);
        assert_eq!(edges(&graph), "A>B 5, A>C 2, C>B 1.5", "{text}");
        assert_ne!(reading.form, Form::Plain, "{text}");
    }
}

#[test]
fn edges_without_costs_cost_1() {
    for text in [
        "A B\nA C",
        "source,target\nA,B\nA,C",
        "{'A': ['B', 'C']}",
        "A: B C",
        "g = {'A': set(['B', 'C']), 'B': set()}",
        "digraph G { A -> {B C} [label=road] }",
    ] {
        assert_eq!(edges(&read(text).expect(text)), "A>B 1, A>C 1", "{text}");
    }
}

#[test]
fn names_are_kept_or_made_one_word() {
    let times = "start 9:30\ngoal db:80\n9:30 -> 10:15\nx -> db:80\n";
    assert_eq!(graph(times).text(), times);
    assert_eq!(
        edges(&read("graph { A -- 北京 -- B }").unwrap()),
        "A-北京 1, 北京-B 1"
    );
    assert_eq!(
        edges(&read("A,New York,1\nH,B,2").unwrap()),
        "A>New_York 1, H>B 2"
    );
}

#[test]
fn a_program_can_give_estimates_and_ends_too() {
    let text = "graph = {'A': {'B': 4}}\nheuristic = {'A': 3, 'B': 0}\nstart = 'A'\ngoal = \"B\"";
    for text in [text, "start A\ngoal B\nA B 4\nh A 3"] {
        assert_eq!(Some(graph(text).nodes[0].h), Some(3.0), "{text}");
    }
}

#[test]
fn an_edge_that_is_listed_both_ways_becomes_one_unless_that_reorders_successors() {
    let in_order = "{'A': ['B', 'C'], 'B': ['A', 'C'], 'C': ['A', 'B']}";
    assert_eq!(edges(&read(in_order).unwrap()), "A-B 1, A-C 1, B-C 1");
    let reordered = in_order.replace("['A', 'C']", "['C', 'A']");
    assert_eq!(read(&reordered).unwrap().edges.len(), 6);

    let undirected = Overrides {
        is_undirected: true,
        ..from_a_to_b()
    };
    let (graph, _) = Graph::read("start B\ngoal A\nB -> A 2\nA -> B 2", &undirected).unwrap();
    assert_eq!(graph.text(), "start A\ngoal B\nB -- A 2\n");
}

#[test]
fn a_refusal_names_the_cause() {
    for (text, line, fault) in [
        ("A,B,x\nA,C,2", Some(1), GraphFault::BadCost("x".into())),
        ("A,B,1\n\nA,C", Some(3), GraphFault::NoCost),
        (
            ",A,B\nA,0,#DIV/0!\nB,1,0",
            Some(2),
            GraphFault::BadCost("#DIV/0!".into()),
        ),
        (",a,b\nA,0,1\nB,1,0", Some(1), GraphFault::UnevenMatrix),
        ("from,to,cost\n", None, GraphFault::Empty),
        ("0 1 1 0\n1 0 0 1", None, GraphFault::UnknownForm),
        ("a b 1\nh b 2", Some(2), GraphFault::AmbiguousH),
        ("A B 1\nh C 2", Some(2), GraphFault::UnknownNode("C".into())),
        ("digraph {\nA -> }", Some(2), GraphFault::BadDot),
        (
            "graph { A -- B [label=\"4 km\"] }",
            None,
            GraphFault::BadCost("4 km".into()),
        ),
        ("\n{'A': ['B'\n'C']}", Some(3), GraphFault::BadLiteral),
        (
            "{'A': ['B', 4, 'C', 2]}",
            None,
            GraphFault::NotAnEdge("\"4\"".into()),
        ),
        (
            "A,x y,1\nB,x_y,1",
            Some(2),
            GraphFault::NameTaken("x_y".into()),
        ),
    ] {
        assert_eq!(read(text), Err(OnLine { line, fault }), "{text}");
    }
    let fault = read("a B 1").unwrap_err().fault;
    assert!(matches!(fault, GraphFault::NoSuchNode { nearest: Some(name), .. } if name == "a"));
}

#[test]
fn deep_nesting_is_refused() {
    assert!(read(&"[".repeat(100_000)).is_err());
    assert!(read(&format!("graph {}", "{".repeat(100_000))).is_err());
}

#[test]
fn graphviz_reads_back_whole() {
    let mixed = graph("start \"甲\ngoal B\\ C\n\"甲 -> B\\ 1e-9\nC -- B\\ 2\nh C 0.5");
    let examples = Example::VARIANTS.iter().map(|example| example.graph());
    for before in examples.chain([mixed]) {
        let after = graph(&before.to_dot());
        assert_eq!(edges(&after), edges(&before));
        assert!(before.nodes.iter().all(|node| after.nodes.contains(node)));
        assert_eq!(after.name(after.start), before.name(before.start));
        assert_eq!(after.goals.len(), before.goals.len());
    }
}

#[test]
fn mistyped_forms_are_refused_or_read_back() {
    let slips = &[
        "{", "}", "[", "]", "(", "'", "\"", "\\", ":", ",", ";", "\t", "\n", " ", "#", "->", "=",
        "h", "0",
    ];
    for_all(5000, &mistyped(FORMS, slips), |text| {
        if let Ok(read) = read(&text) {
            assert_eq!(read.text().parse().as_ref(), Ok(&read));
            assert!(
                read.positions()
                    .concat()
                    .iter()
                    .all(|number| number.is_finite())
            );
        }
    });
}

#[test]
fn names_in_brackets_and_labels_survive_editing_and_graphviz() {
    let text = "start (3, 3, 1)\ngoal (2,2,0), (3,1,0)\n(3,3,1) -> (2,2,0) 2 \"go (1, 1)\"\n（3，3，1） -> (3,1,0) “去”";
    let graph: Graph = text.parse().unwrap();
    let names: Vec<&str> = graph.nodes.iter().map(|node| node.name.as_str()).collect();
    assert_eq!(names, ["(3,3,1)", "(2,2,0)", "(3,1,0)"]);
    assert_eq!(graph.goals, [1, 2]);

    let dearer = Edit::SetEdge {
        edge: 0,
        cost: 5.0,
        is_two_way: false,
    };
    for same in [
        graph.edited(dearer).unwrap(),
        graph.to_dot().parse().unwrap(),
        graph,
    ] {
        assert_eq!(
            [0, 1].map(|edge| same.label(edge)),
            [Some("go (1, 1)"), Some("去")]
        );
        assert_eq!(same.name(same.start), "(3,3,1)");
    }
}

#[test]
fn estimates_are_read_from_beneath_the_edges_from_a_column_or_from_a_file_of_their_own() {
    let edges = "A C 1\nC B 2\n";
    let beneath = read(&format!("{edges}\nC 2\nB 0\n")).unwrap();
    let in_a_column = read("from,to,cost,h_of_to\nA,C,1,2\nC,B,2,0").unwrap();
    let apart = read(edges)
        .unwrap()
        .with_estimates("node,h\r\nC,2\r\n")
        .unwrap();
    for graph in [beneath, in_a_column, apart] {
        let estimates: Vec<_> = graph
            .nodes
            .iter()
            .filter(|node| node.h > 0.0)
            .map(|node| (node.name.as_str(), node.h))
            .collect();
        assert_eq!(estimates, [("C", 2.0)]);
    }
}

#[test]
fn a_column_that_is_left_out_is_named() {
    let (_, reading) = Graph::read("from,to,cost,toll\nA,B,1,7", &from_a_to_b()).unwrap();
    assert_eq!(reading.left_out, [LeftOut::Column("toll".into())]);
}

#[test]
fn a_first_line_of_counts_is_no_edge_and_one_that_could_be_either_is_refused() {
    let counted = graph("start 6\ngoal 5\n6 5\n6 1\n1 2\n2 3\n3 5\n3 4\n");
    assert_eq!(edges(&counted), "6>1 1, 1>2 1, 2>3 1, 3>5 1, 3>4 1");
    let refusal = read("9 2\n1 2\n2 3\n").unwrap_err();
    assert_eq!(
        refusal,
        OnLine::at(1, GraphFault::CountsOrEdge("9 2".into()))
    );
}

#[test]
fn a_matrix_without_names_is_numbered_from_0() {
    let graph = graph("start 0\ngoal 2\n0 2 0\n0 0 3\n0 0 0");
    assert_eq!(edges(&graph), "0>1 2, 1>2 3");
}
