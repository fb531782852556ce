/* Precompiled for the model. Each file still includes what it uses. */

#include <gio/gio.h>
