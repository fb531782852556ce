#include "ui/play/nim-lead-strip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "play/nim-wording.h"
#include "ui/nim-snapshot.h"
#include "ui/nim-widgets.h"

/* In multiples of the text's size. */
#define WIDEST_CELL 3.4
#define NARROWEST_LABELLED_CELL 1.4
#define CELL_HEIGHT 1.8
#define POINTER_HEIGHT 0.45
#define TEXT_SIZE 0.85

/* In pixels, each side of what a cell shows. */
#define PADDING 2

#define FIRST_PLAYER 0x26794f
#define MISTAKE 0xc01c28

struct _NimLeadStrip {
  GtkWidget parent_instance;

  NimGame *game;
  NimReview *review;
  guint regret;
  double drag_start;
};

G_DEFINE_FINAL_TYPE (NimLeadStrip, nim_lead_strip, GTK_TYPE_WIDGET)

/* How the strip is drawn at its present size. */
typedef struct {
  NimPen pen;
  double font;
  double pitch;
  gboolean labelled;
  NimColor ink;
  NimColor second_player;
} Look;

static guint
count_cells (NimLeadStrip *self)
{
  return self->review != NULL ? self->review->positions->len : 0;
}

static double
get_pitch (NimLeadStrip *self)
{
  return MIN ((double) gtk_widget_get_width (GTK_WIDGET (self)) / MAX (count_cells (self), 1),
              nim_theme_get_font_size (GTK_WIDGET (self)) * WIDEST_CELL);
}

static const char *
get_label (NimLeadStrip *self, NimPlayer leader)
{
  if (nim_game_get_opponent (self->game) == NIM_OPPONENT_NONE)
    return leader == NIM_PLAYER_ONE ? "1" : "2";
  /* Translators: on a small tile, for a move at which you were winning. Two or three letters. */
  return C_ ("who was winning", "you");
}

static NimBox
get_cell (const Look *look, guint played)
{
  double gap = look->pitch > 12 ? 3 : look->pitch > 5 ? 1 : 0;

  return (NimBox){ played * look->pitch, 0, MAX (look->pitch - gap, 1), look->font * CELL_HEIGHT };
}

/* The computer's name would not fit, so it is shown as a screen on a stand. */
static void
paint_computer (const Look *look, NimBox cell)
{
  double unit = look->font / 10;
  double x = cell.x + cell.width / 2;
  double y = cell.y + cell.height / 2;

  nim_pen_outline (&look->pen, (NimBox){ x - 5 * unit, y - 4.5 * unit, 10 * unit, 7 * unit }, unit,
                   unit, look->ink, 1);
  nim_pen_fill (&look->pen, (NimBox){ x - 2.5 * unit, y + 3.5 * unit, 5 * unit, unit }, 0,
                look->ink, 1);
}

/* Where there is no room for labels, the first player's cells stand tall and the other's lie low.
 */
static void
paint_cell (NimLeadStrip *self, const Look *look, guint played)
{
  NimBox box = get_cell (look, played);
  NimPlayer leader = NIM_PLAYER_TWO;
  gboolean known = nim_review_find_leader (self->review, self->game, played, &leader);
  gboolean first = known && leader == NIM_PLAYER_ONE;
  const char *label = known ? get_label (self, leader) : "?";
  NimInk ink = { look->font * TEXT_SIZE, TRUE, first ? NIM_WHITE : look->ink };
  double radius = look->pitch > 5 ? MIN (box.width / 4, look->font * 0.35) : 0;

  if (!look->labelled && !first) {
    box.y += box.height * (known ? 0.6 : 0.9);
    box.height -= box.y;
  }
  nim_pen_fill (&look->pen, box, radius, first ? FIRST_PLAYER : look->second_player, 1);
  if (!look->labelled)
    return;

  if (known && nim_game_is_computer (self->game, leader))
    paint_computer (look, box);
  else if (nim_pen_measure (&look->pen, label, ink.size, TRUE) + 2 * PADDING <= box.width)
    nim_pen_write_in (&look->pen, label, box, ink);
}

/* The cross keeps its size however narrow the cells are. */
static void
paint_regret (NimLeadStrip *self, const Look *look)
{
  NimBox box = get_cell (look, self->regret);
  double width = MAX (box.width, look->font * 1.2);
  double arm = look->font * 0.3;
  double x, y = box.height / 2;

  box.x =
      CLAMP (box.x + (box.width - width) / 2, 0, gtk_widget_get_width (GTK_WIDGET (self)) - width);
  box.width = width;
  x = box.x + width / 2;
  nim_pen_fill (&look->pen, box, MIN (width / 4, look->font * 0.35), MISTAKE, 1);
  for (int side = -1; side <= 1; side += 2)
    nim_pen_path (&look->pen,
                  (NimPoint[]){ { x - arm, y - side * arm }, { x + arm, y + side * arm } }, 2,
                  look->font * 0.15, NIM_WHITE, 1);
}

static void
paint_pointer (const Look *look, guint played)
{
  NimBox box = get_cell (look, played);
  double size = look->font * POINTER_HEIGHT;
  double x = box.x + box.width / 2;
  double y = box.height + 2;

  nim_pen_path (&look->pen,
                (NimPoint[]){ { x, y }, { x + size, y + size }, { x - size, y + size } }, 3, 0,
                look->ink, 1);
}

static void
nim_lead_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimLeadStrip *self = NIM_LEAD_STRIP (widget);
  g_autoptr (NimPicture) picture = nim_picture_new ();
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  Look look = { nim_pen_for_widget (widget, picture), nim_theme_get_font_size (widget),
                get_pitch (self), .ink = dark ? NIM_WHITE : 0x2e3436,
                .second_player = dark ? 0x5e5c64 : 0xc0bfbc };
  guint stride = (guint) ceil (1 / look.pitch);

  if (self->review == NULL)
    return;

  look.labelled = look.pitch >= look.font * NARROWEST_LABELLED_CELL;
  for (guint played = 0; played < count_cells (self); played += stride)
    paint_cell (self, &look, played);
  if (self->regret != NIM_NO_MOVE)
    paint_regret (self, &look);
  if (nim_game_can_redo (self->game))
    paint_pointer (&look, nim_game_get_played (self->game));
  nim_snapshot_picture (snapshot, widget, picture);
}

static void
nim_lead_strip_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  double font = nim_theme_get_font_size (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = (int) ceil (font * (CELL_HEIGHT + POINTER_HEIGHT)) + 2;
  } else {
    *minimum = (int) ceil (font * WIDEST_CELL);
    *natural = *minimum * (int) CLAMP (count_cells (NIM_LEAD_STRIP (widget)), 1, 1000);
  }
}

static void
go_to (NimLeadStrip *self, double cell)
{
  guint played;

  if (self->review == NULL)
    return;

  played = (guint) CLAMP (cell, 0, count_cells (self) - 1);
  if (played != nim_game_get_played (self->game))
    nim_game_go_to (self->game, played);
}

static void
on_drag_update (NimLeadStrip *self, double dx)
{
  go_to (self, (self->drag_start + dx) / get_pitch (self));
}

static void
on_drag_begin (NimLeadStrip *self, double x)
{
  self->drag_start = x;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  on_drag_update (self, 0);
}

static gboolean
on_arrow (GtkWidget *widget, GVariant *moves, gpointer data)
{
  NimLeadStrip *self = NIM_LEAD_STRIP (widget);

  go_to (self, (double) nim_game_get_played (self->game) + g_variant_get_int32 (moves));
  return GDK_EVENT_STOP;
}

static void
forget_game (NimLeadStrip *self)
{
  g_clear_object (&self->game);
  g_clear_pointer (&self->review, nim_review_unref);
}

void
nim_lead_strip_show (NimLeadStrip *self, NimGame *game, const NimReview *review, guint regret)
{
  guint played = nim_game_get_played (game);
  g_autofree char *lead = review != NULL && nim_game_can_redo (game)
                              ? nim_wording_dup_lead (game, review, played)
                              : nim_wording_dup_turn (game);

  forget_game (self);
  self->game = g_object_ref (game);
  self->review = review != NULL ? nim_review_ref ((NimReview *) review) : NULL;
  self->regret = regret;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 1.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                  nim_game_get_length (game) + 1.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, played + 1.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, lead, -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
nim_lead_strip_dispose (GObject *object)
{
  forget_game (NIM_LEAD_STRIP (object));

  G_OBJECT_CLASS (nim_lead_strip_parent_class)->dispose (object);
}

static void
nim_lead_strip_class_init (NimLeadStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_lead_strip_dispose;
  widget_class->measure = nim_lead_strip_measure;
  widget_class->snapshot = nim_lead_strip_snapshot;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_arrow, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_arrow, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, on_arrow, "i", G_MININT32);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, on_arrow, "i", G_MAXINT32);
  gtk_widget_class_set_css_name (widget_class, "leads");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
nim_lead_strip_init (NimLeadStrip *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
  nim_accessible_set_name (self, _ ("Who was winning"));
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_resize));
}
