#include "ui/play/games/nim-ladder.h"

#include <glib/gi18n.h>

#include "ui/nim-widgets.h"
#include "ui/play/games/nim-flame-icon.h"

#define PAGE_SHARE 0.75
#define SCROLL_MS 300

typedef struct {
  GtkWidget *button;
  GtkWidget *flame;
  GtkWidget *number;
  GtkWidget *title; /* Shown on the next challenge only. */
  GtkWidget *link;  /* The line to the rung after it. */
} Rung;

struct _NimLadder {
  AdwBin parent_instance;

  GtkWidget *line;
  GtkAdjustment *adjustment;
  AdwAnimation *scrolling;
  Rung *rungs;
  guint next;          /* The index of the challenge to play next. */
  gboolean is_centred; /* Whether it has scrolled there since it came on screen. */
};

G_DEFINE_FINAL_TYPE (NimLadder, nim_ladder, ADW_TYPE_BIN)

static char *
dup_rung_name (const NimChallenge *challenge, NimFlame flame, gboolean is_next)
{
  if (flame == NIM_FLAME_LIT)
    /* Translators: a challenge's number and its title. */
    return g_strdup_printf (_ ("Challenge %u, %s, won"), challenge->number, challenge->title);
  if (flame == NIM_FLAME_OUTLINE)
    /* Translators: a challenge's number and its title. */
    return g_strdup_printf (_ ("Challenge %u, %s, won with help"), challenge->number,
                            challenge->title);
  if (is_next)
    /* Translators: a challenge's number and its title. It is the one to play next. */
    return g_strdup_printf (_ ("Challenge %u, %s, up next"), challenge->number, challenge->title);
  /* Translators: a challenge's number and its title. */
  return g_strdup_printf (_ ("Challenge %u, %s"), challenge->number, challenge->title);
}

static void
show_rung (const Rung *rung, const NimChallenge *challenge, NimFlame flame, gboolean is_next)
{
  gboolean shows_flame = flame != NIM_FLAME_NONE && !is_next;

  nim_flame_icon_set_flame (NIM_FLAME_ICON (rung->flame), flame);
  gtk_widget_set_visible (rung->flame, shows_flame);
  gtk_widget_set_visible (rung->number, !shows_flame);
  gtk_widget_set_visible (rung->title, is_next);
  nim_widget_set_css_class (rung->button, "won", shows_flame);
  nim_widget_set_css_class (rung->button, "suggested-action", is_next);
  nim_widget_set_css_class (rung->link, "won", flame != NIM_FLAME_NONE);
  nim_widget_take_name (rung->button, dup_rung_name (challenge, flame, is_next));
}

void
nim_ladder_show_record (NimLadder *self, NimRecord *record)
{
  const NimChallenge *next = nim_record_find_next (record);

  self->next = next != NULL ? next->number - 1 : 0;
  for (guint i = 0; i < nim_challenges_count (); i++) {
    const NimChallenge *challenge = nim_challenges_get (i);

    show_rung (&self->rungs[i], challenge, nim_record_get_flame (record, challenge),
               challenge == next);
  }
}

/* Where to scroll to, so that rung @index is in the middle. */
static double
find_place (NimLadder *self, guint index)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (self->rungs[index].button, self->line, &bounds))
    return 0;
  return bounds.origin.x +
         (bounds.size.width - gtk_adjustment_get_page_size (self->adjustment)) / 2;
}

static void
scroll_to (NimLadder *self, double place)
{
  double end =
      gtk_adjustment_get_upper (self->adjustment) - gtk_adjustment_get_page_size (self->adjustment);

  g_object_set (self->scrolling, "value-from", gtk_adjustment_get_value (self->adjustment),
                "value-to", CLAMP (place, 0, end), NULL);
  adw_animation_play (self->scrolling);
}

GtkAdjustment *
nim_ladder_get_adjustment (NimLadder *self)
{
  return self->adjustment;
}

void
nim_ladder_turn_page (NimLadder *self, int direction)
{
  /* A second click goes on from where the first is heading. */
  double from = adw_animation_get_state (self->scrolling) == ADW_ANIMATION_PLAYING
                    ? adw_timed_animation_get_value_to (ADW_TIMED_ANIMATION (self->scrolling))
                    : gtk_adjustment_get_value (self->adjustment);

  scroll_to (self, from + direction * PAGE_SHARE * gtk_adjustment_get_page_size (self->adjustment));
}

static gboolean
focus_rung (NimLadder *self, int index)
{
  guint nearest = (guint) CLAMP (index, 0, (int) nim_challenges_count () - 1);

  if (self->is_centred)
    scroll_to (self, find_place (self, nearest));
  return gtk_widget_grab_focus (self->rungs[nearest].button);
}

/* The index of the rung that has the focus; or -1. */
static int
find_focus (NimLadder *self)
{
  for (guint i = 0; i < nim_challenges_count (); i++) {
    if (gtk_widget_is_focus (self->rungs[i].button))
      return (int) i;
  }
  return -1;
}

static gboolean
nim_ladder_grab_focus (GtkWidget *widget)
{
  return focus_rung (NIM_LADDER (widget), (int) NIM_LADDER (widget)->next);
}

static gboolean
nim_ladder_focus (GtkWidget *widget, GtkDirectionType direction)
{
  NimLadder *self = NIM_LADDER (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int index = find_focus (self);

  if (index < 0)
    return nim_ladder_grab_focus (widget);
  if (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT)
    return FALSE;
  return focus_rung (self, index + ((direction == GTK_DIR_LEFT) == is_mirrored ? 1 : -1));
}

static gboolean
on_key (NimLadder *self, guint key)
{
  if (key == GDK_KEY_Home || key == GDK_KEY_KP_Home)
    return focus_rung (self, 0);
  if (key == GDK_KEY_End || key == GDK_KEY_KP_End)
    return focus_rung (self, G_MAXINT);
  return GDK_EVENT_PROPAGATE;
}

static void
nim_ladder_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

/* The rungs have no places until they are laid out, so only now can it scroll to one. */
static void
nim_ladder_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimLadder *self = NIM_LADDER (widget);
  GtkWidget *scroller = gtk_widget_get_first_child (widget);
  gboolean keeps_place = self->is_centred && gtk_widget_get_width (scroller) == width;

  gtk_widget_allocate (scroller, width, height, -1, NULL);
  if (keeps_place)
    return;

  self->is_centred = TRUE;
  gtk_adjustment_set_value (self->adjustment, find_place (self, self->next));
  gtk_widget_allocate (scroller, width, height, -1, NULL);
}

static void
nim_ladder_unmap (GtkWidget *widget)
{
  NIM_LADDER (widget)->is_centred = FALSE;
  gtk_widget_queue_allocate (widget);

  GTK_WIDGET_CLASS (nim_ladder_parent_class)->unmap (widget);
}

static void
nim_ladder_dispose (GObject *object)
{
  g_clear_object (&NIM_LADDER (object)->scrolling);
  g_clear_pointer (&NIM_LADDER (object)->rungs, g_free);

  G_OBJECT_CLASS (nim_ladder_parent_class)->dispose (object);
}

static void
nim_ladder_class_init (NimLadderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_ladder_dispose;
  widget_class->measure = nim_ladder_measure;
  widget_class->size_allocate = nim_ladder_size_allocate;
  widget_class->unmap = nim_ladder_unmap;
  widget_class->focus = nim_ladder_focus;
  widget_class->grab_focus = nim_ladder_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "ladder");
}

/* Returns the box for the group's rungs. */
static GtkBox *
add_group (NimLadder *self, const char *title)
{
  GtkBox *group = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *rungs = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, "group");
  gtk_box_append (group, GTK_WIDGET (rungs));
  gtk_box_append (group, label);
  gtk_box_append (GTK_BOX (self->line), GTK_WIDGET (group));
  return rungs;
}

static Rung
add_rung (GtkBox *group, const NimChallenge *challenge)
{
  g_autofree char *number = g_strdup_printf ("%u", challenge->number);
  GtkBox *face = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  Rung rung = {
    .button = g_object_new (GTK_TYPE_BUTTON, "child", face, "valign", GTK_ALIGN_CENTER,
                            "focus-on-click", FALSE, NULL),
    .flame = nim_flame_icon_new (NIM_FLAME_NONE),
    .number = gtk_label_new (number),
    .title = gtk_label_new (challenge->title),
    .link = g_object_new (ADW_TYPE_BIN, "css-name", "rail", "accessible-role",
                          GTK_ACCESSIBLE_ROLE_PRESENTATION, "valign", GTK_ALIGN_CENTER, "hexpand",
                          TRUE, "visible", nim_challenge_get_next (challenge) != NULL, NULL),
  };

  gtk_actionable_set_action_target (GTK_ACTIONABLE (rung.button), "s", challenge->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (rung.button), "play.challenge");
  gtk_accessible_update_property (GTK_ACCESSIBLE (rung.button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  challenge->group, -1);
  gtk_widget_set_valign (rung.flame, GTK_ALIGN_CENTER);
  gtk_box_append (face, rung.flame);
  gtk_box_append (face, rung.number);
  gtk_box_append (face, rung.title);
  gtk_box_append (group, rung.button);
  gtk_box_append (group, rung.link);
  return rung;
}

static void
nim_ladder_init (NimLadder *self)
{
  GtkScrolledWindow *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                    "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
  GtkBox *group = NULL;

  self->line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->rungs = g_new (Rung, nim_challenges_count ());
  for (guint i = 0; i < nim_challenges_count (); i++) {
    const NimChallenge *challenge = nim_challenges_get (i);

    if (i == 0 || challenge->group != nim_challenges_get (i - 1)->group)
      group = add_group (self, challenge->group);
    self->rungs[i] = add_rung (group, challenge);
  }

  gtk_scrolled_window_set_child (scroller, g_object_new (GTK_TYPE_VIEWPORT, "child", self->line,
                                                         "scroll-to-focus", FALSE, NULL));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (scroller));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  nim_widget_catch_keys (GTK_WIDGET (self), G_CALLBACK (on_key), self);

  self->adjustment = gtk_scrolled_window_get_hadjustment (scroller);
  self->scrolling = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 0, SCROLL_MS,
      adw_property_animation_target_new (G_OBJECT (self->adjustment), "value"));
}
