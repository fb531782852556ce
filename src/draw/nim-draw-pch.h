/* Precompiled for the painters. Each file still includes what it uses. */

#include <gio/gio.h>
#include <pango/pangocairo.h>
