#include "ui/play/games/nim-gallery.h"

#include <glib/gi18n.h>

#include "ui/board/nim-thumbnail.h"
#include "ui/nim-theme.h"
#include "ui/nim-widgets.h"

#define LEAST_COLUMNS 2
#define MOST_COLUMNS 6
#define TILE_WIDTH 10.5 /* The least that is wanted, in ems. */
#define PICTURE_ASPECT 0.56

typedef struct {
  const NimPreset *preset;
  GtkWidget *button;
  GtkLabel *detail;
} Tile;

struct _NimGallery {
  GtkWidget parent_instance;

  Tile *tiles;
  guint n_tiles;
};

G_DEFINE_FINAL_TYPE (NimGallery, nim_gallery, GTK_TYPE_WIDGET)

static char *
dup_detail (const NimPreset *preset, NimScore score)
{
  if (score.played == 0)
    return g_strdup (_ (preset->summary));
  /* Translators: how many games were won, and how many were played. */
  return g_strdup_printf (ngettext ("Won %u of %u", "Won %u of %u", score.played), score.won,
                          score.played);
}

void
nim_gallery_show_record (NimGallery *self, NimRecord *record, NimOpponent opponent)
{
  for (const Tile *tile = self->tiles; tile < self->tiles + self->n_tiles; tile++) {
    g_autofree char *detail =
        dup_detail (tile->preset, nim_record_get_score (record, tile->preset, opponent));

    gtk_label_set_text (tile->detail, detail);
    gtk_accessible_update_property (GTK_ACCESSIBLE (tile->button),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail, -1);
  }
}

static guint
count_columns (NimGallery *self, int width)
{
  double fitting = width / (TILE_WIDTH * nim_theme_get_font_size (GTK_WIDGET (self)));

  return (guint) CLAMP (fitting, LEAST_COLUMNS, MOST_COLUMNS);
}

/* The height of the line that begins with tile @first. */
static int
measure_line (NimGallery *self, guint first, guint columns, int tile_width)
{
  int height = 0;

  for (guint i = first; i < MIN (first + columns, self->n_tiles); i++) {
    int natural;

    gtk_widget_measure (self->tiles[i].button, GTK_ORIENTATION_VERTICAL, tile_width, NULL, &natural,
                        NULL, NULL);
    height = MAX (height, natural);
  }
  return height;
}

static int
measure_least_width (NimGallery *self)
{
  int width = 0;

  for (guint i = 0; i < self->n_tiles; i++) {
    int least;

    gtk_widget_measure (self->tiles[i].button, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL,
                        NULL);
    width = MAX (width, least);
  }
  return LEAST_COLUMNS * width;
}

static void
nim_gallery_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  NimGallery *self = NIM_GALLERY (widget);
  int least_width = measure_least_width (self);
  int width = MAX (for_size, least_width);
  guint columns = count_columns (self, width);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? least_width : 0;
  for (guint i = 0; orientation == GTK_ORIENTATION_VERTICAL && i < self->n_tiles; i += columns)
    *minimum += measure_line (self, i, columns, width / (int) columns);
  *natural = *minimum;
}

static GtkSizeRequestMode
nim_gallery_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nim_gallery_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimGallery *self = NIM_GALLERY (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  guint columns = count_columns (self, width);
  GtkAllocation place = { .width = width / (int) columns };

  for (guint i = 0; i < self->n_tiles; i++) {
    guint column = i % columns;

    if (column == 0) {
      place.y += place.height;
      place.height = measure_line (self, i, columns, place.width);
    }
    place.x = width * (int) (is_mirrored ? columns - 1 - column : column) / (int) columns;
    gtk_widget_size_allocate (self->tiles[i].button, &place, -1);
  }
}

static int
get_focus_step (NimGallery *self, GtkDirectionType direction)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int down = (int) count_columns (self, gtk_widget_get_width (widget));
  int right = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const int steps[] = {
    [GTK_DIR_TAB_FORWARD] = 1, [GTK_DIR_TAB_BACKWARD] = -1, [GTK_DIR_UP] = -down,
    [GTK_DIR_DOWN] = down,     [GTK_DIR_LEFT] = -right,     [GTK_DIR_RIGHT] = right,
  };

  return steps[direction];
}

/* GTK goes by the tiles' bounds, which overlap by a fraction of a pixel, and so skips some. */
static gboolean
nim_gallery_focus (GtkWidget *widget, GtkDirectionType direction)
{
  NimGallery *self = NIM_GALLERY (widget);
  int count = (int) self->n_tiles;
  int step = get_focus_step (self, direction);
  int target = step > 0 ? 0 : count - 1;

  for (int i = 0; i < count; i++) {
    if (gtk_widget_is_focus (self->tiles[i].button))
      target = i + step;
  }
  return target >= 0 && target < count && gtk_widget_grab_focus (self->tiles[target].button);
}

static void
nim_gallery_dispose (GObject *object)
{
  NimGallery *self = NIM_GALLERY (object);

  while (self->n_tiles > 0)
    gtk_widget_unparent (self->tiles[--self->n_tiles].button);
  g_clear_pointer (&self->tiles, g_free);

  G_OBJECT_CLASS (nim_gallery_parent_class)->dispose (object);
}

static void
nim_gallery_class_init (NimGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_gallery_dispose;
  widget_class->get_request_mode = nim_gallery_get_request_mode;
  widget_class->focus = nim_gallery_focus;
  widget_class->measure = nim_gallery_measure;
  widget_class->size_allocate = nim_gallery_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "gallery");
}

static GtkWidget *
create_picture (const NimPreset *preset)
{
  NimThumbnail *picture = nim_thumbnail_new ();

  nim_thumbnail_set_aspect (picture, PICTURE_ASPECT);
  if (preset->emblem != NULL) {
    nim_thumbnail_set_emblem (picture, preset->emblem);
  } else {
    g_autoptr (NimPosition) classic = nim_preset_dup_classic (preset);
    g_autoptr (NimMove) move =
        preset->move != NULL ? nim_move_parse (preset->move, classic, NULL) : NULL;

    nim_thumbnail_set_position (picture, classic);
    if (move != NULL)
      nim_thumbnail_light_move (picture, move);
  }
  return GTK_WIDGET (picture);
}

static Tile
add_tile (NimGallery *self, const NimPreset *preset)
{
  GtkBox *face = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  Tile tile = {
    .preset = preset,
    .button = g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, "focus-on-click",
                            FALSE, NULL),
    .detail = GTK_LABEL (nim_label_new ("", "detail")),
  };

  gtk_box_append (face, create_picture (preset));
  gtk_box_append (face, nim_label_new (_ (preset->title), "name"));
  gtk_box_append (face, GTK_WIDGET (tile.detail));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile.button), "s", preset->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile.button), "play.preset");
  nim_accessible_set_name (tile.button, _ (preset->title));
  gtk_widget_set_parent (tile.button, GTK_WIDGET (self));
  return tile;
}

static void
nim_gallery_init (NimGallery *self)
{
  const NimPreset *presets = nim_presets_list (&self->n_tiles);

  self->tiles = g_new (Tile, self->n_tiles);
  for (guint i = 0; i < self->n_tiles; i++)
    self->tiles[i] = add_tile (self, &presets[i]);
}
