/* A frame owns its X-ray, which holds another frame. Copies of a frame share the X-ray. */

#pragma once

#include "frame/nim-xray.h"

NimXray *nim_xray_ref (NimXray *self);
void nim_xray_unref (NimXray *self);
