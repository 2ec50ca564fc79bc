//! What each [`FileRequest`] does.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::reading::{Contents, read_file, read_link, read_log, read_pasted};
use crate::{
    app::{
        device::{Device, Places},
        document::{
            Document, Edit, EditDocument, FileLink, Front, NewDocument, OpenDocuments, Origin,
            ReplaceDocument, ShowTab, Tab, TrialKind, TrySetup,
        },
        lecture::{LectureCommand, LectureDocument},
        marks::Marks,
        outbox::Gestures,
        overlay::{CheckForm, Overlay, Overlays},
        preferences::Presentation,
        requests::{
            ChooseFile, Export, FigureRequest, FileAction, FileRequest, Leaving, RequestQuit,
            TableRequest,
        },
        schedule::Frame,
        write_up::OwnWriteUp,
    },
    lab::check::Log,
    language::{Error, t},
    platform::storage::{self, FileSet},
    setup::{Setup, TextKind},
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, handle_requests.in_set(Frame::Files));
}

fn handle_requests(mut requests: MessageReader<FileRequest>, mut files: Files) {
    for request in requests.read().cloned() {
        match request {
            FileRequest::OpenDocument(new) => files.open(new),
            FileRequest::LeaveLecture(command) => files.leave_lecture(command),
            FileRequest::OpenProblem(setup) => files.open_problem(*setup, Source::Dialog),
            FileRequest::OpenLink(fragment) => files.show(read_link(&fragment)),
            FileRequest::Paste(text) if files.is_checking() => {
                files.show(read_log(text.as_bytes()));
            }
            FileRequest::Paste(text) => files.show(read_pasted(&text, files.kind_in_view())),
            FileRequest::Save { document, then } => files.save(document, then),
            FileRequest::Chosen(action, path) => files.complete_name(action, path),
            FileRequest::Perform(action, path) => files.perform(action, path),
        }
    }
}

/// Where a problem comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// A file that holds it just as it is.
    PlainFile,
    /// A pasted text or a foreign file, as the user has had it read.
    Dialog,
}

#[derive(SystemParam)]
struct Files<'w, 's> {
    commands: Commands<'w, 's>,
    documents: Query<'w, 's, &'static mut Document>,
    lectures: Query<'w, 's, (Entity, &'static mut LectureDocument)>,
    open: Res<'w, OpenDocuments>,
    presentation: Res<'w, Presentation>,
    gestures: ResMut<'w, Gestures>,
    tab: Res<'w, State<Tab>>,
    overlays: ResMut<'w, Overlays>,
    device: Res<'w, Device>,
    places: ResMut<'w, Places>,
    marks: ResMut<'w, Marks>,
    write_up: Res<'w, OwnWriteUp>,
}

impl Files<'_, '_> {
    fn send(&mut self, message: impl Message) {
        self.commands.write_message(message);
    }

    fn is_in_view(&self, tab: Tab) -> bool {
        tab == *self.tab.get() && self.open.front != Front::Slide
    }

    /// Tells whether any change in this tab is only tried, as it is before a class and in a trial.
    fn is_trying(&self, tab: Tab) -> bool {
        self.is_in_view(tab) && (self.presentation.is_on || self.has_trial(self.open.in_tab(tab)))
    }

    fn has_trial(&self, entity: Entity) -> bool {
        self.documents
            .get(entity)
            .is_ok_and(|document| document.trial().is_some())
    }

    fn open(&mut self, new: NewDocument) {
        if new.origin == Origin::Problem && self.is_trying(new.tab()) {
            let message = EditDocument {
                document: self.open.in_tab(new.tab()),
                edit: Edit::Setup(Box::new(new.lesson.setup)),
                gesture: self.gestures.begin(),
            };
            return self.send(message);
        }

        let replaced = self.open.own(new.tab());
        let would_lose_work = self
            .documents
            .get(replaced)
            .is_ok_and(|old| match new.origin {
                Origin::Lesson => old.has_unsaved_work(),
                Origin::Problem => old.has_unsaved_problem(),
            });
        if would_lose_work {
            self.send(ShowTab(new.tab()));
            self.overlays.dialog = Some(Overlay::Unsaved(replaced, Leaving::Replace(new)));
        } else {
            self.send(ReplaceDocument(new));
        }
    }

    fn leave_lecture(&mut self, command: LectureCommand) {
        if let Ok((entity, lecture)) = self.lectures.single()
            && lecture.has_unsaved_work()
        {
            self.overlays.dialog = Some(Overlay::Unsaved(entity, Leaving::Lecture(command)));
        } else {
            self.send(command);
        }
    }

    /// A problem takes over the settings of its tab.
    fn open_problem(&mut self, problem: Setup, source: Source) {
        let tab = Tab::of(&problem);
        let document = self.open.in_tab(tab);
        let Ok(old) = self.documents.get(document).map(Document::setup) else {
            return;
        };
        let mut new = NewDocument::problem(old.with_problem_of(problem), old);
        let is_part = matches!(self.open.front, Front::Part(..)) && self.is_in_view(tab);
        if is_part || self.is_trying(tab) {
            let message = TrySetup {
                document,
                kind: TrialKind::Opened,
                setup: Box::new(new.lesson.setup),
                gesture: self.gestures.begin(),
            };
            self.send(message);
        } else {
            new.is_unsaved = source == Source::Dialog;
            self.open(new);
        }
    }

    fn kind_in_view(&self) -> Option<TextKind> {
        let document = self.documents.get(self.open.in_tab(*self.tab.get())).ok()?;
        document.setup().text_kind()
    }

    fn show(&mut self, contents: Result<Contents, Error>) {
        match contents {
            Ok(Contents::Lesson(new)) => self.open(new),
            Ok(Contents::Lecture(new)) => self.leave_lecture(LectureCommand::Open(new)),
            Ok(Contents::Problem(import)) => self.overlays.dialog = Some(Overlay::Import(import)),
            Ok(Contents::Log(log)) => self.check(log),
            Err(error) => self.overlays.show_error(error),
        }
    }

    /// The boards that were typed into the dialog, or set for an examination, stay.
    fn check(&mut self, log: Log) {
        let mut form = CheckForm::of(log);
        match self.overlays.dialog.take() {
            Some(Overlay::Check(old)) => {
                form = CheckForm {
                    log: form.log,
                    playback: form.playback,
                    ..*old
                }
            }
            Some(Overlay::Oral(oral)) => form.set_ends(oral.ends()),
            _ if *self.tab.get() != Tab::Puzzle || self.open.front == Front::Slide => {
                self.send(ShowTab(Tab::Puzzle));
            }
            _ => {}
        }
        self.overlays.dialog = Some(Overlay::Check(Box::new(form)));
    }

    fn is_checking(&self) -> bool {
        matches!(
            self.overlays.dialog,
            Some(Overlay::Check(_) | Overlay::Oral(_))
        )
    }

    /// A browser cannot open a file again by its name.
    fn remember(&mut self, path: &Path) {
        if !self.device.is_browser() {
            self.places.add_recent(path);
        }
    }

    fn save(&mut self, entity: Entity, then: Option<Leaving>) {
        let (file, has_unsaved_work) = if let Ok((_, lecture)) = self.lectures.get(entity) {
            (lecture.file().cloned(), lecture.has_unsaved_work())
        } else if let Ok(document) = self.documents.get(entity) {
            (document.file().cloned(), document.has_unsaved_work())
        } else {
            return;
        };
        let action = FileAction::SaveLesson {
            document: entity,
            then,
        };
        let Some(FileLink { path, checksum }) = file else {
            return self.send(ChooseFile(action));
        };
        let is_unchanged = checksum.is_some() && storage::checksum(&path) == checksum;
        if is_unchanged && !has_unsaved_work {
            // Writing it again would only drop the comments in it.
            self.report_saved_lesson(entity, &path);
        } else if is_unchanged || !storage::exists(&path) {
            self.perform(action, path);
        } else {
            self.overlays.dialog = Some(Overlay::FileChanged(action, path));
        }
    }

    /// Says that a lesson is saved, and what the user may wrongly take to be in it.
    fn report_saved_lesson(&mut self, entity: Entity, path: &Path) {
        self.overlays.report_saving(path, Ok(()));
        if self.has_trial(self.open.in_tab(*self.tab.get())) {
            self.overlays.notify(|l| t!(l, "trial-unsaved"));
        }
        if let Ok(document) = self.documents.get(entity) {
            let carried = &document.kept_lesson().write_up;
            if !carried.is_empty() && *carried != self.write_up.0 {
                self.overlays.notify(|l| t!(l, "report-text-not-in-it"));
            }
        }
    }

    /// `3.1 search` becomes `3.1 search.toml`.
    fn complete_name(&mut self, action: FileAction, path: PathBuf) {
        let usual_ending = action
            .suggested_name()
            .and_then(|name| name.rsplit('.').next());
        let Some(ending) = usual_ending else {
            return self.perform(action, path);
        };
        let is_as_typed = storage::has_ending(&path, ending);
        let path = if is_as_typed {
            path
        } else {
            path.with_added_extension(ending)
        };

        // The dialog has asked about replacing only the name as it was typed.
        let is_taken = match action {
            FileAction::SavePngs(_) => !FileSet::frames(&path).existing().is_empty(),
            _ => !is_as_typed && storage::exists(&path),
        };
        if is_taken {
            self.overlays.dialog = Some(Overlay::FileExists(action, path));
        } else {
            self.perform(action, path);
        }
    }

    fn perform(&mut self, action: FileAction, path: PathBuf) {
        match action {
            FileAction::Open => self.open_file(&path),
            FileAction::ChooseClass => self.marks.choose(path.display().to_string()),
            FileAction::SaveLesson { document, then } => self.write_lesson(document, &path, then),
            FileAction::SaveBytes(_, bytes) => {
                self.overlays
                    .report_saving(&path, storage::write(&path, &bytes));
            }
            FileAction::SavePicture => self.send(Export::Picture(path)),
            FileAction::SaveWholeTree(format) => {
                self.send(FigureRequest::SaveWholeTree(format, path));
            }
            FileAction::SaveFigure(format) => self.send(FigureRequest::Save(format, path)),
            FileAction::SaveTable(format) => self.send(TableRequest(format, path)),
            FileAction::SaveGif(steps)
            | FileAction::SavePngs(steps)
            | FileAction::SaveZip(steps) => {
                self.send(Export::Steps(path, steps));
            }
        }
    }

    fn open_file(&mut self, path: &Path) {
        if self.is_checking() {
            return self.show(storage::read_bytes(path).and_then(|bytes| read_log(&bytes)));
        }
        let contents = read_file(path, self.kind_in_view());
        if contents.is_ok() {
            self.remember(path);
        }
        if let Ok(Contents::Problem(import)) = &contents
            && let Ok(problem) = &import.result
            && problem.is_plain
        {
            self.open_problem(problem.setup.clone(), Source::PlainFile);
        } else {
            self.show(contents);
        }
    }

    fn write_lesson(&mut self, entity: Entity, path: &Path, then: Option<Leaving>) {
        let text = if let Ok((_, lecture)) = self.lectures.get(entity) {
            lecture.lecture().to_string()
        } else if let Ok(document) = self.documents.get(entity) {
            document.kept_lesson().to_string()
        } else {
            return;
        };
        if let Err(error) = storage::write(path, text.as_bytes()) {
            return self.overlays.show_error(error);
        }
        let checksum = Some(storage::checksum_of(text.as_bytes()));
        let file = FileLink {
            path: path.into(),
            checksum,
        };
        if let Ok((_, mut lecture)) = self.lectures.get_mut(entity) {
            lecture.mark_saved(file);
        } else if let Ok(mut document) = self.documents.get_mut(entity) {
            document.mark_saved(file);
        }
        self.report_saved_lesson(entity, path);
        self.remember(path);

        match then {
            // What was read from this very file a moment ago is now out of date.
            Some(Leaving::Replace(new))
                if new.file.as_ref().is_some_and(|file| file.path == path) => {}
            Some(Leaving::Lecture(LectureCommand::Open(new)))
                if new.file().is_some_and(|file| file.path == path) => {}
            Some(Leaving::Lecture(command)) => self.send(command),
            Some(Leaving::Replace(new)) => self.send(ReplaceDocument(new)),
            Some(Leaving::Quit) => self.send(RequestQuit),
            None => {}
        }
    }
}
