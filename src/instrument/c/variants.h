/* What a source that holds many variants calls. It includes nothing, so that no name clashes. */

/* The number of the variant that this run is for. */
int rotagrid_variant(void);
/* Ends a run that has taken too many steps. */
void rotagrid_spend_a_step(void);
