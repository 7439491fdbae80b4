/* Reads which variant a run is for, and how many steps it may take. */

#include <stdio.h>
#include <stdlib.h>

static int number = -1;
static long steps_left;

int rotagrid_variant(void) {
    if (number < 0) {
        FILE *file = fopen(".variant", "r");
        if (!file || fscanf(file, "%d %ld", &number, &steps_left) != 2) {
            exit(1);
        }
        fclose(file);
    }
    return number;
}

void rotagrid_spend_a_step(void) {
    rotagrid_variant();
    if (--steps_left == 0) {
        exit(1);
    }
}
