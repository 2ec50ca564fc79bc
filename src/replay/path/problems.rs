//! The puzzle, the maze, the graph and the queens' placements, each as a [`PathProblem`].

use super::{
    legend::{self, legend},
    problem::{PathProblem, Subject},
};
use crate::{
    language::{
        Language, Localize,
        captions::Naming,
        numbers::{count, number},
        results::{move_list, reachability},
        t,
    },
    picture::{
        Picture, Rect, Target,
        graph::{GraphCache, GraphPicture},
        maze::{self, MazeCache},
        path::{Phase, draw_solution},
        puzzle::{PuzzlePicture, h_by_tiles},
        queens::draw_bfs_board,
    },
    problems::{
        graph::{Flaws, Route, Vertex},
        maze::{Cell, Distance},
        puzzle::{Board, Heuristic},
        queens::Placement,
    },
    search::{Node, guarantee::Quality},
    setup::{GraphTask, MazeTask, PathSetup, PuzzleTask, QueensSetup, Setup},
};

impl PathProblem for PuzzleTask {
    type Cache = ();

    fn to_setup(setup: PathSetup<Self>) -> Setup {
        setup.into()
    }

    fn draw(picture: &mut Picture, mut subject: Subject<Self>) {
        let Subject {
            sight,
            moment,
            findings,
            ..
        } = subject;
        let puzzle = PuzzlePicture {
            moment,
            style: &sight.style,
            chosen: sight.gaze.chosen,
            slid: sight.gaze.slid,
            estimates: &findings.estimates,
        };
        let shows_states =
            |room| subject.tree_shows_states(moment.beneath_bound(&sight.style, room));
        if let Some(room) = puzzle.draw_board(picture, shows_states) {
            draw_tree_or_solution(picture, room, subject);
        }
    }

    fn route(&self, l: Language, boards: &[Board]) -> String {
        move_list(l, boards)
    }

    fn why_h(&self, l: Language, heuristic: &Heuristic, node: &Node<Board>) -> Option<String> {
        h_by_tiles(l, self.goal, heuristic, node.state, node.h)
    }

    fn why_unreachable(&self, l: Language, expanded: u64) -> String {
        if expanded == 0 {
            reachability(l, self.start, self.goal)
        } else {
            t!(l, "open-ran-dry", expanded = count(expanded))
        }
    }
}

impl PathProblem for MazeTask {
    type Cache = MazeCache;

    fn to_setup(setup: PathSetup<Self>) -> Setup {
        setup.into()
    }

    fn draw(picture: &mut Picture, subject: Subject<Self>) {
        let Subject {
            sight,
            moment,
            caches,
            ..
        } = subject;
        let style = &sight.style;
        maze::draw(picture, style, moment, &mut caches.own, sight.gaze.zoom);
        picture.legend = legend(style, moment);
        // The picture has its own key to the shades of closed cells.
        picture
            .legend
            .retain(|(tone, _)| *tone != style.theme.closed);
        if let Some(projection) = picture.projection
            && !maze::has_numbers(style, projection)
        {
            legend::fill_frontier(&mut picture.legend, style.theme);
        }
    }

    fn is_map() -> bool {
        true
    }

    fn state_at(&self, target: Target) -> Option<Cell> {
        let Target::Cell(index) = target else {
            return None;
        };
        let width = self.maze.width();
        Some(Cell {
            x: (index % width) as u16,
            y: (index / width) as u16,
        })
    }

    fn why_h(
        &self,
        l: Language,
        heuristic: &Option<Distance>,
        node: &Node<Cell>,
    ) -> Option<String> {
        let distance = self.distance(*heuristic);
        let to = |&goal: &Cell| distance.between(node.state, goal);
        let goal = self
            .maze
            .goals
            .iter()
            .min_by(|a, b| to(a).total_cmp(&to(b)))?;
        Some(t!(
            l,
            "why-h-cells",
            h = number(node.h),
            distance = distance.text(l),
            columns = goal.x.abs_diff(node.state.x),
            rows = goal.y.abs_diff(node.state.y)
        ))
    }

    fn why_unreachable(&self, l: Language, expanded: u64) -> String {
        t!(l, "maze-no-path", expanded = count(expanded))
    }
}

impl PathProblem for GraphTask {
    type Cache = GraphCache;

    fn to_setup(setup: PathSetup<Self>) -> Setup {
        setup.into()
    }

    fn draw(picture: &mut Picture, subject: Subject<Self>) {
        let Subject {
            sight,
            moment,
            findings,
            caches,
        } = subject;
        let style = &sight.style;
        // In practice the flaws would tell where a node is going to be reopened.
        let shows_flaws = moment.uses_heuristic() && !sight.is_practice;
        let flaws = if shows_flaws {
            findings.flaws.as_ref()
        } else {
            None
        };
        let graph = GraphPicture {
            moment,
            style,
            flaws,
            zoom: sight.gaze.zoom,
            editing: sight.gaze.editing,
        };
        graph.draw(picture, &mut caches.own);
        picture.legend = legend(style, moment);
        if flaws.is_some_and(|flaws| !flaws.inconsistent.is_empty()) {
            picture
                .legend
                .push((style.theme.conflict, t!(style.l, "legend-inconsistent")));
        }
    }

    fn is_map() -> bool {
        true
    }

    fn state_at(&self, target: Target) -> Option<Vertex> {
        match target {
            Target::Vertex(vertex) => Some(vertex),
            _ => None,
        }
    }

    fn known_quality(&self, (): &()) -> Option<Quality> {
        None
    }

    fn flaws(&self) -> Option<Flaws> {
        Some(Route::new(&self.graph, self.by_depth).flaws())
    }

    fn why_h(&self, l: Language, (): &(), node: &Node<Vertex>) -> Option<String> {
        Some(t!(
            l,
            "why-h-given",
            h = number(node.h),
            name = self.graph.name(node.state)
        ))
    }
}

/// Breadth-first search over partial placements is a path search like any other.
impl PathProblem for QueensSetup {
    type Cache = ();

    fn to_setup(setup: PathSetup<Self>) -> Setup {
        setup.task.into()
    }

    fn draw(picture: &mut Picture, subject: Subject<Self>) {
        let Subject { sight, moment, .. } = subject;
        if let Some(room) = draw_bfs_board(picture, &sight.style, moment, sight.gaze.chosen) {
            draw_tree_or_solution(picture, room, subject);
        }
    }

    fn title(&self, l: Language, _: String) -> String {
        self.title_with(l, &self.method.text(l))
    }

    fn route(&self, l: Language, placements: &[Placement]) -> String {
        placements
            .last()
            .map(|&last| self.name(l, last))
            .unwrap_or_default()
    }

    fn why_h(&self, _: Language, (): &(), _: &Node<Placement>) -> Option<String> {
        None
    }

    fn why_unreachable(&self, l: Language, _: u64) -> String {
        self.no_solution(l)
    }
}

/// Fills the room beside a large board.
fn draw_tree_or_solution<T: PathProblem>(
    picture: &mut Picture,
    room: Rect,
    mut subject: Subject<T>,
) {
    let Subject {
        sight,
        moment,
        findings,
        ..
    } = subject;
    let style = &sight.style;
    if let Phase::Solution(moves) = moment.phase {
        return draw_solution(picture, style, room, moment, moves, &findings.estimates);
    }
    let room = moment.draw_bound(picture, style, room);
    subject.draw_tree(picture, room, sight.tree_view());
    picture.legend = legend(style, moment);
}
