#include "ui/play/games/nim-struck-match.h"

#include "draw/nim-flame-art.h"
#include "ui/nim-theme.h"

#define STRIKE_MS 400

struct _NimStruckMatch {
  GtkWidget parent_instance;

  NimFlame flame;
  AdwAnimation *animation;
};

G_DEFINE_FINAL_TYPE (NimStruckMatch, nim_struck_match, GTK_TYPE_WIDGET)

static void
nim_struck_match_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const NimBurn burns[] = {
    [NIM_FLAME_NONE] = NIM_BURN_SMOKE,
    [NIM_FLAME_OUTLINE] = NIM_BURN_OUTLINE,
    [NIM_FLAME_LIT] = NIM_BURN_FLAME,
  };
  NimStruckMatch *self = NIM_STRUCK_MATCH (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  /* No wider than need be, since all of it is painted again for each frame. */
  NimBox box = nim_box_around (width / 2, height / 2, MIN (width, height), height);
  graphene_rect_t bounds = nim_box_to_rect (box);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  nim_flame_paint_on_match (cr, box, nim_widget_get_palette (widget), burns[self->flame],
                            adw_animation_get_value (self->animation));
  cairo_destroy (cr);
}

static void
nim_struck_match_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nim_struck_match_parent_class)->map (widget);
  adw_animation_play (NIM_STRUCK_MATCH (widget)->animation);
}

static void
nim_struck_match_dispose (GObject *object)
{
  g_clear_object (&NIM_STRUCK_MATCH (object)->animation);

  G_OBJECT_CLASS (nim_struck_match_parent_class)->dispose (object);
}

static void
nim_struck_match_class_init (NimStruckMatchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_struck_match_dispose;
  widget_class->snapshot = nim_struck_match_snapshot;
  widget_class->map = nim_struck_match_map;
  gtk_widget_class_set_css_name (widget_class, "struckmatch");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
on_progress (double progress, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
nim_struck_match_init (NimStruckMatch *self)
{
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, STRIKE_MS,
                               adw_callback_animation_target_new (on_progress, self, NULL));
  /* The flame flares up a little too far, and settles. */
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_OUT_BACK);
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_draw));
}

void
nim_struck_match_strike (NimStruckMatch *self, NimFlame flame)
{
  self->flame = flame;
  adw_animation_play (self->animation);
}
