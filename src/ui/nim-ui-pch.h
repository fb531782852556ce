/* Precompiled for the window. Each file still includes what it uses. */

#include <adwaita.h>
