
#[cfg(unix)]
#[test]
fn a_program_does_not_outlive_a_check_that_is_told_to_end() {
    for signal in ["TERM", "HUP", "INT"] {
        let home = Home::new();
        let pipe = home.path("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let script = format!("exec 3>{}; kill -{signal} $PPID; sleep 60; echo alive >&3", pipe.display());
        let mut check = Command::new(env!("CARGO_BIN_EXE_searchlab"));
        let mut check = check.args(["check", "--boards", "1", "--run", &script]).spawn().unwrap();
        assert_eq!(fs::read_to_string(pipe).unwrap(), "");
        assert!(!check.wait().unwrap().success());
    }
}

#[test]
fn a_folder_is_marked_only_with_leave_and_a_bad_submission_stops_no_other() {
    let home = Home::new();
    fs::create_dir_all(home.path("class/two mains")).unwrap();
    let home = home
        .with("class/=broken.c", "int main( {")
        .with("class/two mains/a.py", "")
        .with("class/two mains/b.py", "")
        .with("class/saved.out", "123456708\n123456780\n")
        .with("class/saved.txt", "123456708\n123456780\n");
    home.run("mark class", 2);
    let marks = home.objects("mark class --yes --out marks.csv", 0);
    let passed: Vec<_> = marks.iter().map(|mark| (mark["submission"].as_str().unwrap(), mark["passed"].as_u64().unwrap())).collect();
    assert_eq!(passed, [("=broken.c", 0), ("saved.out", 1), ("saved.txt", 1), ("two mains", 0)]);
    assert!(fs::read_to_string(home.path("marks.csv")).unwrap().contains("'=broken.c"));
}
