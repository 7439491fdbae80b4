/* Makes the build with sanitizers its own host, since starting them takes longer than most runs.
   `resident/host.rs` has the protocol. Each run is a child, from before the program's first line.
   A run that fails ends the host, so that every report comes from a process of its own. */

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* The files of the three streams are open under this number and the next two. */
enum { FIRST_FILE = 3 };

/* Solutions have their own `read` and `write`, so these calls go by number. */
static void become_a_run(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int stream = 0; stream < 3; stream++) {
        dup2(FIRST_FILE + stream, stream);
        lseek(stream, 0, SEEK_SET);
        syscall(SYS_close, FIRST_FILE + stream);
    }
}

__attribute__((constructor(101))) static void serve(void) {
    if (!getenv("ROTAGRID_HOST")) {
        return;
    }
    unsetenv("ROTAGRID_HOST");
    syscall(SYS_write, 1, "ready\n", 6L);
    for (char request; syscall(SYS_read, 0, &request, 1L) == 1; syscall(SYS_write, 1, "0\n", 2L)) {
        int status;
        pid_t child = fork();
        if (child == 0) {
            become_a_run();
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) {
            break;
        }
    }
    _exit(1);
}
