#include "ui/nim-card-layout.h"

#include "ui/nim-theme.h"

/* These lengths are in ems. */
#define BESIDE_FROM 52
#define SHORT_BELOW 32
#define GAP 0.4
#define GAP_BESIDE 1.5
/* The height that is kept for the words. */
#define ROOM_BESIDE 4.7
#define ROOM_ABOVE 3.9
#define ROOM_WHEN_SHORT 5.6
#define ROOM_WHEN_BRIEF 3.6

struct _NimCardLayout {
  GtkLayoutManager parent_instance;

  gboolean is_brief;
  int room_used; /* The most height that the words have had since it became brief. */
};

G_DEFINE_FINAL_TYPE (NimCardLayout, nim_card_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct {
  double title;
  double text;
} Scales;

static const Scales scales[] = { { 1, 1 }, { 1, 0.9 }, { 0.9, 0.8 } };

typedef struct {
  GtkWidget *steps;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *buttons;

  const Scales *scales;
  GtkAllocation words_box;
  GtkAllocation buttons_box;
  int height;
} Plan;

static int
measure_natural (gpointer widget, GtkOrientation orientation, int for_size)
{
  int natural;

  gtk_widget_measure (widget, orientation, for_size, NULL, &natural, NULL, NULL);
  return natural;
}

static PangoAttrList *
new_scaling (double scale)
{
  PangoAttrList *attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  return attributes;
}

/* Leaves @label as it is, since measuring must change nothing. */
static int
measure_scaled (GtkLabel *label, int width, double scale)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (label));
  g_autoptr (PangoAttrList) attributes = new_scaling (scale);
  int height;

  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

static void
scale_label (GtkLabel *label, double scale)
{
  g_autoptr (PangoAttrList) attributes = new_scaling (scale);

  if (!pango_attr_list_equal (attributes, gtk_label_get_attributes (label)))
    gtk_label_set_attributes (label, attributes);
}

static int
measure_words (const Plan *plan, const Scales *type)
{
  return measure_scaled (plan->title, plan->words_box.width, type->title) +
         measure_scaled (plan->text, plan->words_box.width, type->text);
}

static int
choose_room_when_short (NimCardLayout *self, const Plan *plan, double em)
{
  int needed = MAX (measure_words (plan, &scales[1]), self->room_used);

  return (int) CLAMP (needed, (self->is_brief ? ROOM_WHEN_BRIEF : ROOM_WHEN_SHORT) * em,
                      ROOM_WHEN_SHORT * em);
}

/* Picks the largest type in which the words fit their box, and grows the box if there is none. */
static void
fit_words (Plan *plan)
{
  GtkAllocation *box = &plan->words_box;
  int height = G_MAXINT;

  for (gsize i = 0; i < G_N_ELEMENTS (scales) && height > box->height; i++) {
    plan->scales = &scales[i];
    height = measure_words (plan, plan->scales);
  }
  box->height = MAX (box->height, height);
}

static Plan
find_children (GtkWidget *card)
{
  GtkWidget *steps = gtk_widget_get_first_child (card);
  GtkWidget *title = gtk_widget_get_next_sibling (steps);

  return (Plan){ steps, GTK_LABEL (title), GTK_LABEL (gtk_widget_get_next_sibling (title)),
                 gtk_widget_get_last_child (card) };
}

static Plan
make_plan (NimCardLayout *self, GtkWidget *card, int width)
{
  Plan plan = find_children (card);
  GtkAllocation *words = &plan.words_box;
  GtkAllocation *buttons = &plan.buttons_box;
  double em = nim_theme_get_font_size (card);
  gboolean is_short = width < SHORT_BELOW * em;
  int wanted = measure_natural (plan.buttons, GTK_ORIENTATION_HORIZONTAL, -1);

  buttons->width = is_short ? width : MIN (wanted, width);
  buttons->height = measure_natural (plan.buttons, GTK_ORIENTATION_VERTICAL, buttons->width);
  buttons->x = width - buttons->width;
  words->y = measure_natural (plan.steps, GTK_ORIENTATION_VERTICAL, -1);
  if (width >= BESIDE_FROM * em && buttons->x > width / 4) {
    words->width = buttons->x - (int) (GAP_BESIDE * em);
    words->height = MAX ((int) (ROOM_BESIDE * em), buttons->height);
    fit_words (&plan);
    buttons->y = words->y + (words->height - buttons->height) / 2;
    plan.height = words->y + words->height;
  } else {
    words->width = width;
    words->height = is_short ? choose_room_when_short (self, &plan, em) : (int) (ROOM_ABOVE * em);
    fit_words (&plan);
    buttons->y = words->y + words->height + (int) (GAP * em);
    plan.height = buttons->y + buttons->height;
  }

  if (gtk_widget_get_direction (card) == GTK_TEXT_DIR_RTL) {
    words->x = width - words->width;
    buttons->x = 0;
  }
  return plan;
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *card)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkLayoutManager *manager, GtkWidget *card, GtkOrientation orientation, int for_size,
         int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  int em = (int) nim_theme_get_font_size (card);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    gtk_widget_measure (find_children (card).buttons, orientation, -1, minimum, NULL, NULL, NULL);
    *natural = *minimum = MAX (*minimum, 10 * em);
  } else {
    *natural = *minimum =
        make_plan (NIM_CARD_LAYOUT (manager), card, for_size >= 0 ? for_size : G_MAXINT16).height;
  }
}

/* Returns where the label ends. */
static int
place_label (GtkLabel *label, double scale, GtkAllocation box)
{
  scale_label (label, scale);
  box.height = measure_natural (label, GTK_ORIENTATION_VERTICAL, box.width);
  gtk_widget_size_allocate (GTK_WIDGET (label), &box, -1);
  return box.y + box.height;
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *card, int width, int height, int baseline)
{
  NimCardLayout *self = NIM_CARD_LAYOUT (manager);
  Plan plan = make_plan (self, card, width);

  self->room_used = plan.words_box.height;
  gtk_widget_allocate (plan.steps, width, plan.words_box.y, -1, NULL);
  gtk_widget_size_allocate (plan.buttons, &plan.buttons_box, -1);
  plan.words_box.y = place_label (plan.title, plan.scales->title, plan.words_box);
  place_label (plan.text, plan.scales->text, plan.words_box);
}

void
nim_card_layout_set_brief (NimCardLayout *self, gboolean brief)
{
  self->is_brief = brief;
  self->room_used = 0;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}

static void
nim_card_layout_class_init (NimCardLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = get_request_mode;
  manager_class->measure = measure;
  manager_class->allocate = allocate;
}

static void
nim_card_layout_init (NimCardLayout *self)
{
}
