#include "draw/nim-mark-look.h"

NimMarkLook
nim_mark_look_for_kind (NimMarkKind kind, const NimPalette *palette)
{
  switch (kind) {
  case NIM_MARK_WINNING:
    return (NimMarkLook){ palette->winning, "★\u00a0" };
  case NIM_MARK_WRONG:
    return (NimMarkLook){ palette->wrong, "✕\u00a0" };
  case NIM_MARK_CHOSEN:
  case NIM_MARK_FOCUS:
  case NIM_MARK_GROUP:
    return (NimMarkLook){ palette->accent, "" };
  default:
    return (NimMarkLook){ palette->dim, "", .is_quiet = TRUE };
  }
}

NimMarkLook
nim_mark_look_get (const NimMark *mark, const NimPalette *palette)
{
  NimMarkLook look = nim_mark_look_for_kind (mark->kind, palette);

  if (mark->is_bundle)
    look.color = nim_palette_get_column (palette, nim_count_digits (mark->cut.taken) - 1);
  else if (mark->kind == NIM_MARK_GROUP && mark->label == NULL)
    look.color = palette->dim;
  return look;
}
