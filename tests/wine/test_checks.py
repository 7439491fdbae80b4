"""rotagrid.exe judges programs with Windows' own tools."""

import subprocess
from pathlib import Path

from windows import EXE, ON_LINUX, ROOT, OnWindows, example

# The edit that makes each example refill from the top.
FROM_THE_TOP = {
    "main.py": ("(p[1], -p[0])", "(p[1], p[0])"),
    "Main.java": ("int r = 4; r >= 0; r--", "int r = 0; r < 5; r++"),
    "main.cpp": ("int y = 4; y >= 0; y--", "int y = 0; y < 5; y++"),
}
SAMPLE = (ROOT / "examples" / "ruins.in").read_text()


class Checks(OnWindows):
    def only_the_sample(self):
        return ["--only", self.write("입력.txt", SAMPLE)]

    def compile(self, text):
        self.wine("gcc", self.write("built.c", text), "-o", "built.exe")
        return (self.folder / "built.exe").rename(self.folder / "실행.exe").name

    def right_and_wrong(self, name, comment):
        saved = "유적 탐사" + Path(name).suffix
        self.write(saved, f"{comment} 한글 주석\n" + example(name), "cp949")
        self.report(saved, verdict="accepted")
        self.write(saved, example(name, *FROM_THE_TOP[name]), "utf-8-sig")
        report = self.report(saved, verdict="wrong-answer")
        self.assertEqual(report["mistakes"], ["refill-from-top"])
        self.assertEqual(report["first_wrong_board"]["step"], "refill")
        line = example(name).split(FROM_THE_TOP[name][0])[0].count("\n") + 1
        first = report["locations"][0]
        self.assertIn(line, range(first["first_line"], first["last_line"] + 1), report)
        self.assertEqual(report["resident_runs"] > 100, name != "main.cpp", report)
        self.assertTrue((self.folder / "결과" / "counterexample.html").exists())

    def test_the_machine_is_korean(self):
        script = (
            "import ctypes, os; print(ctypes.windll.kernel32.GetACP(), ascii(os.environ['TEMP']))"
        )
        self.assertRegex(self.wine("python", "-c", script), r"^949 .*\\uc784\\uc2dc")

    def test_python(self):
        self.right_and_wrong("main.py", "#")

    def test_java(self):
        self.right_and_wrong("Main.java", "//")

    def test_cpp(self):
        self.right_and_wrong("main.cpp", "//")

    def test_resident_runs_get_their_local_file_and_leak_nothing(self):
        start = "import math, sys\nsys.stdin = open('input.txt')\nseen = hasattr(math, 'mark')\nmath.mark = 1\n"
        python = start + example("main.py", "(p[1], -p[0])", "(p[1], -p[0] if seen else p[0])")
        java = example("Main.java", *FROM_THE_TOP["Main.java"]).replace(
            "args) {",
            'args) throws Exception { System.setIn(new java.io.FileInputStream("in.txt"));',
        )
        for name in [self.write("a.py", python), self.write("Main.java", java)]:
            report = self.report(name, verdict="runtime-error")
            self.assertEqual(report["mistakes"], ["refill-from-top"])
            self.assertGreater(report["resident_runs"], 100)

    def test_a_temp_that_the_code_page_cannot_spell(self):
        self.use_temp(self.temp.with_name("ชั่วคราว"))
        for name in FROM_THE_TOP:
            self.report(
                self.write(name, example(name)), *self.only_the_sample(), verdict="accepted"
            )

    def test_programs_take_their_branch_for_the_judge(self):
        node = (ROOT / "tests" / "programs" / "ruins" / "main.js").read_text()
        self.assertIn("'/dev/stdin'", node)
        local = '#ifdef _WIN32\nfreopen("input.txt", "r", stdin);\n#endif\n'
        sources = {
            "a.js": node.replace(
                "'/dev/stdin'", "process.platform == 'linux' ? '/dev/stdin' : 'a'"
            ),
            "a.cpp": example("main.cpp", "int main() {\n", "int main() {\n" + local),
            "a.py": "import sys\nsys.stdin = open('a' if sys.platform == 'win32' else '/dev/stdin')\n"
            + example("main.py"),
        }
        for name, text in sources.items():
            self.report(self.write(name, text), *self.only_the_sample(), verdict="accepted")

    def test_programs_may_use_what_only_the_judge_has(self):
        limit = "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\n"
        own = "static int getch(void) { return 0; }\nint Sleep;\nint main(void) { getch();"
        in_c = (ROOT / "tests" / "programs" / "ruins" / "main.c").read_text()
        sources = {"a.py": limit + example("main.py"), "a.c": in_c.replace("int main(void) {", own)}
        for name, text in sources.items():
            self.report(self.write(name, text), *self.only_the_sample(), verdict="accepted")

    def test_node_runs_resident(self):
        text = (ROOT / "tests" / "programs" / "ruins" / "main.js").read_text()
        report = self.report(self.write("유적.js", text), verdict="accepted")
        self.assertGreater(report["resident_runs"], 500)

    def test_node_reports_a_recursion_before_its_stack_ends(self):
        name = self.write("a.js", "const f = (n) => f(n + 1) + 1;\nf(0);")
        self.assertIn("Its recursion went too deep", self.prose(name, code=1))

    def test_an_overrun_is_found_without_a_sanitizer_library(self):
        text = example("main.cpp", "int board[5][5], work", "int spare[299], board[5][5], work")
        text = text.replace("wall.resize(M);", "wall.resize(M); spare[M - 1] = K;")
        line = text[: text.index("wall.resize")].count("\n") + 1
        prose = self.prose(self.write("넘침.cpp", text), code=1)
        self.assertIn(f"넘침.cpp:{line}: index out of bounds", prose)

    def test_an_old_compiler_is_named(self):
        name = self.write("a.cpp", "#include <optional>\n" + example("main.cpp"))
        self.assertIn("5.3.0` is too old for C++17", self.prose(name, code=2))

    def test_a_crash_is_explained_and_the_program_is_found_in_the_current_folder(self):
        name = self.compile("int main(void) { return *(volatile int *)0; }")
        prose = self.prose("--", name, code=1)
        self.assertIn("(exit code 0xC0000005, ACCESS_VIOLATION). It used memory", prose)

    def test_windows_codes_for_a_stack_overflow_and_a_missing_library(self):
        # Wine exits with 0 from a real overflow, so the codes are only returned.
        name = self.compile("int main(void) { return 0xC00000FD; }")
        self.assertIn("Its recursion went too deep", self.prose(name, code=1))
        name = self.compile("int main(void) { return 0xC0000139; }")
        self.assertIn("ENTRYPOINT_NOT_FOUND", self.prose(name, code=2))

    def test_memory_counts_only_once_it_is_touched(self):
        array = "char spare[400 << 20];\nint main() {"
        name = self.write("a.cpp", example("main.cpp", "int main() {", array))
        self.report(name, *self.only_the_sample(), verdict="accepted")
        touch = "for (auto &each : spare) *(volatile char *)&each = 1; sleep(1);"
        text = example("main.cpp", "int main() {", array + touch)
        name = self.write("a.cpp", "#include <unistd.h>\n" + text)
        self.report(name, *self.only_the_sample(), "--time-limit=30", verdict="memory-limit")

    def test_a_time_out_kills_a_grandchild(self):
        marker = f"grandchild-of-{self.folder.parent.name}"
        sleep = f"import os, time; os.mkdir(r'{self.folder}/' + str(os.getpid())); time.sleep(600)"
        text = f"import subprocess, sys\nsubprocess.call([sys.executable, '-Ic', {sleep!r}, {marker!r}])"
        name = self.write("a.py", text)
        self.report(name, *self.only_the_sample(), "--time-limit=3", verdict="time-limit")
        self.assertTrue(any(path.name.isdigit() for path in self.folder.iterdir()))
        self.assertEqual(subprocess.run(["pgrep", "-f", marker], check=False).returncode, 1)

    def test_gen_gives_the_bytes_of_linux(self):
        for puzzle in ["ruins", "atelier"]:
            words = ["gen", puzzle, "--seed=7", "--count=200"]
            self.assertEqual(
                self.wine(EXE, *words).encode(), subprocess.check_output([ON_LINUX, *words])
            )
