#include "ui/board/nim-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "draw/nim-paint.h"
#include "ui/board/nim-match-textures.h"
#include "ui/nim-theme.h"

#define LIFT_MS 150
#define SLIDE_MS 380
/* How far a taken match rises as it fades, as a share of its height. */
#define RISE 0.35

/* A match on its way. */
typedef struct {
  NimSpot from;
  NimSpot to;
} Track;

/* What lies under and over the matches, kept between the frames of an animation. */
typedef struct {
  GskRenderNode *under;
  GskRenderNode *over;
} Layers;

struct _NimRow {
  GtkWidget parent_instance;

  NimRowShape shape;
  const NimMark *choice;
  NimBox box;
  double matches_x;
  gboolean in_trays;

  GArray *tracks;
  AdwAnimation *animation;
  Layers layers;
  Layers fading; /* The layers of a frame that was laid out differently. */
  graphene_point_t fading_offset;
};

G_DEFINE_FINAL_TYPE (NimRow, nim_row, GTK_TYPE_WIDGET)

static void
clear_layers (Layers *layers)
{
  g_clear_pointer (&layers->under, gsk_render_node_unref);
  g_clear_pointer (&layers->over, gsk_render_node_unref);
}

static double
get_progress (NimRow *self)
{
  return adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING
             ? adw_animation_get_value (self->animation)
             : 1;
}

static NimSpot
interpolate (const Track *track, double progress)
{
  NimSpot spot = track->to;

  spot.x = adw_lerp (track->from.x, spot.x, progress);
  spot.y = adw_lerp (track->from.y, spot.y, progress);
  spot.height = adw_lerp (track->from.height, spot.height, progress);
  spot.opacity = adw_lerp (track->from.opacity, spot.opacity, progress);

  return spot;
}

static GskRenderNode *
record (NimRow *self, void (*paint) (const NimPen *, const NimRowShape *, const NimMark *))
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (self), snapshot, self->box.width, self->box.height);
  g_autoptr (GskRenderNode) whole = NULL;
  graphene_rect_t bounds;
  NimBox ink;

  pen.smallest = self->shape.layout->smallest;
  paint (&pen, &self->shape, self->choice);
  cairo_recording_surface_ink_extents (cairo_get_target (pen.cr), &ink.x, &ink.y, &ink.width,
                                       &ink.height);
  nim_pen_clear (&pen);

  /* Most layers are nearly empty, and fading one costs by its area. */
  whole = gtk_snapshot_free_to_node (snapshot);
  bounds = nim_box_to_rect (ink);
  return gsk_clip_node_new (whole, &bounds);
}

static void
snapshot_layer (NimRow *self, GtkSnapshot *snapshot, GskRenderNode *layer, GskRenderNode *fading,
                double progress)
{
  if (fading != NULL) {
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &self->fading_offset);
    gtk_snapshot_push_opacity (snapshot, MAX (1 - 2 * progress, 0));
    gtk_snapshot_append_node (snapshot, fading);
    gtk_snapshot_pop (snapshot);
    gtk_snapshot_restore (snapshot);
  }

  gtk_snapshot_push_opacity (snapshot, fading != NULL ? progress : 1);
  gtk_snapshot_append_node (snapshot, layer);
  gtk_snapshot_pop (snapshot);
}

/* The ring goes around the row's name, since one around the whole row would look like a mark. */
static void
snapshot_focus (NimRow *self, GtkSnapshot *snapshot)
{
  NimBox box = nim_layout_get_name (self->shape.layout);
  g_auto (NimPen) pen =
      nim_pen_for_widget (GTK_WIDGET (self), snapshot, box.x + box.width + 1, self->box.height);

  nim_pen_outline (&pen, box, box.height / 2, MAX (box.height / 16, 2), pen.palette->accent, 1);
}

static gboolean
shows_focus (GtkWidget *widget)
{
  GtkWidget *board = gtk_widget_get_parent (widget);

  if (gtk_widget_has_focus (widget) && gtk_widget_has_css_class (board, NIM_CLASS_PLAYED_BY_KEYS))
    return TRUE;
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_VISIBLE) != 0 &&
         !(gtk_widget_has_css_class (board, NIM_CLASS_PROJECTED) &&
           gtk_window_is_fullscreen (GTK_WINDOW (gtk_widget_get_root (widget))));
}

static void
nim_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimRow *self = NIM_ROW (widget);
  double progress = get_progress (self);

  if (self->shape.frame == NULL)
    return;
  if (self->layers.under == NULL)
    self->layers =
        (Layers){ record (self, nim_paint_row_under), record (self, nim_paint_row_over) };
  if (progress >= 1)
    clear_layers (&self->fading);

  snapshot_layer (self, snapshot, self->layers.under, self->fading.under, progress);
  for (guint i = 0; i < self->tracks->len; i++) {
    const Track *track = &g_array_index (self->tracks, Track, i);
    NimSpot spot = interpolate (track, progress);

    if (spot.opacity > 0)
      nim_snapshot_match (snapshot, widget, self->shape.row, &spot, track->to.height);
  }
  snapshot_layer (self, snapshot, self->layers.over, self->fading.over, progress);

  if (shows_focus (widget))
    snapshot_focus (self, snapshot);
}

static NimSpot *
find_spot (GArray *spots, const NimSpot *like)
{
  for (guint i = 0; i < spots->len; i++) {
    NimSpot *spot = &g_array_index (spots, NimSpot, i);

    if (spot->index == like->index && spot->stand_in == like->stand_in)
      return spot;
  }

  return NULL;
}

/* Where the matches are at this moment, seen from a row that has moved by @offset. */
static GArray *
dup_current_spots (NimRow *self, graphene_point_t offset)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (NimSpot));

  for (guint i = 0; i < self->tracks->len; i++) {
    NimSpot spot = interpolate (&g_array_index (self->tracks, Track, i), get_progress (self));

    spot.x += offset.x;
    spot.y += offset.y;
    if (spot.opacity > 0)
      g_array_append_val (spots, spot);
  }

  return spots;
}

/* Leads each match from @before to @after, fading those that are in only one. Returns how long that
 * should take, or 0 if nothing moves. */
static guint
set_tracks (NimRow *self, GArray *before, GArray *after)
{
  guint duration = 0;

  g_array_set_size (self->tracks, 0);
  for (guint i = 0; i < before->len; i++) {
    Track track = { g_array_index (before, NimSpot, i), g_array_index (before, NimSpot, i) };

    if (find_spot (after, &track.from) != NULL)
      continue;
    track.to.opacity = 0;
    if (!track.from.stand_in && track.from.index >= self->shape.size)
      track.to.y -= track.to.height * RISE;
    g_array_append_val (self->tracks, track);
    duration = SLIDE_MS;
  }

  for (guint i = 0; i < after->len; i++) {
    Track track = { g_array_index (after, NimSpot, i), g_array_index (after, NimSpot, i) };
    const NimSpot *old = find_spot (before, &track.to);

    if (old != NULL)
      track.from = *old;
    else
      track.from.opacity = 0;
    g_array_append_val (self->tracks, track);

    if (fabs (track.from.x - track.to.x) + fabs (track.from.height - track.to.height) +
            fabs (track.from.opacity - track.to.opacity) >
        0.01)
      duration = SLIDE_MS;
    else if (fabs (track.from.y - track.to.y) > 0.01)
      duration = MAX (duration, LIFT_MS);
  }

  return duration;
}

static const NimCut *
find_lifted (const NimRowShape *shape, const NimMark *choice)
{
  if (choice != NULL)
    return choice->kind == NIM_MARK_CHOSEN ? &choice->cut : NULL;

  choice = nim_frame_find_mark (shape->frame, shape->row, NIM_MARK_CHOSEN);
  return choice != NULL ? &choice->cut : NULL;
}

void
nim_row_show (NimRow *self, const NimRowShape *shape, const NimMark *choice, gboolean animate)
{
  NimBox box = nim_layout_get_row (shape->layout, shape->row);
  graphene_point_t offset = { (float) (self->box.x - box.x), (float) (self->box.y - box.y) };
  g_autoptr (GArray) before = dup_current_spots (self, offset);
  g_autoptr (GArray) after = nim_row_shape_place (shape, find_lifted (shape, choice));
  gboolean rearranged =
      fabsf (offset.x) + fabsf (offset.y) + fabs (self->matches_x - shape->layout->matches_x) >
          0.5 ||
      self->in_trays != nim_row_shape_is_in_trays (shape);
  guint duration;

  clear_layers (&self->fading);
  if (rearranged) {
    self->fading = self->layers;
    self->fading_offset = offset;
    self->layers = (Layers){ 0 };
  }
  clear_layers (&self->layers);

  self->shape = *shape;
  self->choice = choice;
  self->box = box;
  self->matches_x = shape->layout->matches_x;
  self->in_trays = nim_row_shape_is_in_trays (shape);

  duration = MAX (set_tracks (self, before, after), rearranged ? SLIDE_MS : 0);
  adw_animation_reset (self->animation);
  if (animate && duration > 0) {
    adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), duration);
    adw_animation_play (self->animation);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nim_row_pass_matches (NimRow *self, guint64 first, guint64 count, NimRow *to, guint64 new_first)
{
  if (to->shape.frame == NULL)
    to->box = self->box;

  for (guint i = self->tracks->len; i-- > 0;) {
    NimSpot spot = interpolate (&g_array_index (self->tracks, Track, i), get_progress (self));

    if (spot.stand_in || spot.index < first || spot.index - first >= count)
      continue;

    spot.index = spot.index - first + new_first;
    spot.x += self->box.x - to->box.x;
    spot.y += self->box.y - to->box.y;
    g_array_remove_index (self->tracks, i);
    g_array_append_vals (to->tracks, &(Track){ spot, spot }, 1);
  }
}

static void
append_marks (GString *name, const NimFrame *frame, guint row)
{
  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->cut.row != row || mark->label == NULL)
      continue;
    g_string_append (name, ", ");
    /* Translators: read aloud. %s is like "take 4, leaving 0". */
    g_string_append_printf (name, mark->kind == NIM_MARK_WINNING ? _ ("to win, %s") : "%s",
                            mark->label);
  }
}

void
nim_row_name (NimRow *self, const NimFrame *frame, guint row)
{
  g_autoptr (GString) name = g_string_new (NULL);
  const NimRule *rule = nim_position_get_rule (frame->position, row);
  guint64 size = frame->position->rows[row];
  guint64 value = nim_frame_get_value (frame, row);
  g_autofree char *words = nim_rule_describe (rule);
  g_autofree char *spoken = NULL;

  /* Translators: a row's letter, and a number. */
  g_string_printf (name, ngettext ("Row %s, %s match", "Row %s, %s matches", nim_plural (size)),
                   NIM_ROW_NAME (row), NIM_NUMBER (size));
  if (!rule->klass->is_nim)
    g_string_append_printf (name, ", %s", words);
  if (value != NIM_NO_VALUE && frame->of_sizes)
    /* Translators: read aloud after a row's name; %s is its size in binary. */
    g_string_append_printf (name, _ (", in binary %s"), NIM_BINARY (value));
  else if (value != NIM_NO_VALUE && frame->table == NIM_TABLE_DIGITS)
    /* Translators: read aloud after a row's name; the second number is in binary. */
    g_string_append_printf (name, _ (", value %s, in binary %s"), NIM_NUMBER (value),
                            NIM_BINARY (value));
  append_marks (name, frame, row);

  spoken = nim_spoken (name->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void
nim_row_dispose (GObject *object)
{
  NimRow *self = NIM_ROW (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->tracks, g_array_unref);
  clear_layers (&self->layers);
  clear_layers (&self->fading);

  G_OBJECT_CLASS (nim_row_parent_class)->dispose (object);
}

static void
nim_row_class_init (NimRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_row_dispose;
  widget_class->snapshot = nim_row_snapshot;

  gtk_widget_class_set_css_name (widget_class, "matchrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
on_animation_frame (double value, gpointer data)
{
  gtk_widget_queue_draw (data);
}

static void
nim_row_init (NimRow *self)
{
  self->tracks = g_array_new (FALSE, FALSE, sizeof (Track));
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SLIDE_MS,
                               adw_callback_animation_target_new (on_animation_frame, self, NULL));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

NimRow *
nim_row_new (void)
{
  return g_object_new (NIM_TYPE_ROW, NULL);
}
