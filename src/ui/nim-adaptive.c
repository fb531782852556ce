#include "ui/nim-adaptive.h"

#include <gobject/gvaluecollector.h>
#include <math.h>

#include "ui/nim-theme.h"
#include "ui/nim-widgets.h"

/* Sizes are in pixels, for text of the usual size. */
#define USUAL_FONT_SIZE 15
#define NARROW_BELOW 640
#define COMPACT_BELOW 860
#define ROOMY_FROM 1500
#define VAST_FROM 2500

enum {
  NARROW = 1 << 0,
  COMPACT = 1 << 1,
  ROOMY = 1 << 2,
  VAST = 1 << 3,
};

struct _NimAdaptiveBin {
  AdwBin parent_instance;

  guint styles; /* Those that are in force, or will be at the next frame. */
  double scale;
};

G_DEFINE_FINAL_TYPE (NimAdaptiveBin, nim_adaptive_bin, ADW_TYPE_BIN)

/* What a widget does when its window changes: it calls a function, or else sets a property. */
typedef struct {
  NimAdaptFunc adapt;
  const char *property;
  GValue wide;
  GValue narrow;
} Adaptation;

#define ADAPTATIONS "nim-adaptations"

static void
clear_adaptation (gpointer data)
{
  Adaptation *adaptation = data;

  g_value_unset (&adaptation->wide);
  g_value_unset (&adaptation->narrow);
}

static gboolean
window_has_style (gpointer widget, const char *style)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL && gtk_widget_has_css_class (GTK_WIDGET (root), style);
}

gboolean
nim_adaptive_is_narrow (gpointer widget)
{
  return window_has_style (widget, "narrow");
}

gboolean
nim_adaptive_is_compact (gpointer widget)
{
  return window_has_style (widget, "compact");
}

static void
adapt_widget (gpointer widget)
{
  GArray *adaptations = g_object_get_data (widget, ADAPTATIONS);
  gboolean narrow = nim_adaptive_is_narrow (widget);

  if (adaptations == NULL || gtk_widget_get_root (widget) == NULL)
    return;

  for (guint i = 0; i < adaptations->len; i++) {
    const Adaptation *each = &g_array_index (adaptations, Adaptation, i);

    if (each->adapt != NULL)
      each->adapt (widget, narrow);
    else
      g_object_set_property (widget, each->property, narrow ? &each->narrow : &each->wide);
  }
}

static void
adapt_tree (GtkWidget *widget)
{
  adapt_widget (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    adapt_tree (child);
}

static void
add_adaptation (gpointer widget, const Adaptation *adaptation)
{
  GArray *adaptations = g_object_get_data (widget, ADAPTATIONS);

  if (adaptations == NULL) {
    adaptations = g_array_new (FALSE, FALSE, sizeof (Adaptation));
    g_array_set_clear_func (adaptations, clear_adaptation);
    g_object_set_data_full (widget, ADAPTATIONS, adaptations, (GDestroyNotify) g_array_unref);
    g_signal_connect (widget, "notify::root", G_CALLBACK (adapt_widget), NULL);
  }
  g_array_append_vals (adaptations, adaptation, 1);
}

void
nim_adaptive_watch (gpointer widget, NimAdaptFunc adapt)
{
  add_adaptation (widget, &(Adaptation){ .adapt = adapt });
  adapt_widget (widget);
}

void
nim_adaptive_set (gpointer widget, const char *first_property, ...)
{
  va_list values;

  va_start (values, first_property);
  for (const char *name = first_property; name != NULL; name = va_arg (values, const char *)) {
    GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (widget), name);
    Adaptation adaptation = { .property = spec->name };
    char *problem = NULL;

    G_VALUE_COLLECT_INIT (&adaptation.narrow, spec->value_type, values, 0, &problem);
    g_assert (problem == NULL);
    g_object_get_property (widget, name, &adaptation.wide);
    add_adaptation (widget, &adaptation);
  }
  va_end (values);
  adapt_widget (widget);
}

void
nim_adaptive_stack (gpointer box)
{
  nim_adaptive_set (box, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}

static guint
choose_styles (GtkWidget *self, int width, int height)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (self));
  /* Large text leaves as little room as a small window does. */
  double text_scale = MAX (nim_theme_get_font_size (window) / USUAL_FONT_SIZE, 1);
  double size = MIN (width, height * 1.6) / text_scale;

  return (width / text_scale < NARROW_BELOW ? NARROW : 0U) | (size < COMPACT_BELOW ? COMPACT
                                                              : size >= VAST_FROM  ? VAST
                                                              : size >= ROOMY_FROM ? ROOMY
                                                                                   : 0U);
}

static void
apply_styles (NimAdaptiveBin *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean was_narrow = nim_adaptive_is_narrow (self);
  gboolean was_compact = nim_adaptive_is_compact (self);

  nim_widget_set_css_class (window, "narrow", (self->styles & NARROW) != 0);
  nim_widget_set_css_class (window, "compact", (self->styles & COMPACT) != 0);
  nim_widget_set_css_class (window, "roomy", (self->styles & ROOMY) != 0);
  nim_widget_set_css_class (window, "vast", (self->styles & VAST) != 0);
  if (nim_adaptive_is_narrow (self) != was_narrow || nim_adaptive_is_compact (self) != was_compact)
    adapt_tree (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "restyled");
}

static gboolean
on_next_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  apply_styles (NIM_ADAPTIVE_BIN (widget));
  return G_SOURCE_REMOVE;
}

/* The first frame is laid out for the size that the window is expected to have. */
static void
nim_adaptive_bin_realize (GtkWidget *widget)
{
  NimAdaptiveBin *self = NIM_ADAPTIVE_BIN (widget);
  int width, height;

  GTK_WIDGET_CLASS (nim_adaptive_bin_parent_class)->realize (widget);

  gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (widget)), &width, &height);
  if (width > 0 && height > 0) {
    self->styles = choose_styles (widget, width, height);
    apply_styles (self);
  }
}

static void
fit_to_parent (GtkWindow *window, GParamSpec *spec, gpointer bin)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (window));
  int width, height;

  if (parent == NULL || !gtk_widget_get_mapped (parent))
    return;

  gtk_window_get_default_size (window, &width, &height);
  gtk_window_set_default_size (window, MIN (width, gtk_widget_get_width (parent)),
                               MIN (height, gtk_widget_get_height (parent)));
}

static void
nim_adaptive_bin_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nim_adaptive_bin_parent_class)->root (widget);
  g_signal_connect (gtk_widget_get_root (widget), "notify::transient-for",
                    G_CALLBACK (fit_to_parent), widget);
}

static void
nim_adaptive_bin_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  GTK_WIDGET_CLASS (nim_adaptive_bin_parent_class)->unroot (widget);
}

static void
nim_adaptive_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  *minimum = 0;
  if (child != NULL)
    gtk_widget_measure (child, orientation, -1, NULL, natural, NULL, NULL);
}

static void
nim_adaptive_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimAdaptiveBin *self = NIM_ADAPTIVE_BIN (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);
  guint styles = choose_styles (widget, width, height);
  int least_width, least_height;

  if (child == NULL || width == 0 || height == 0)
    return;

  /* New styles wait a frame. In the middle of a layout, GTK would mix old sizes with new ones. */
  if (styles != self->styles)
    gtk_widget_add_tick_callback (widget, on_next_frame, NULL, NULL);
  self->styles = styles;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  least_width = MAX (least_width, width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, least_width, &least_height, NULL, NULL,
                      NULL);
  self->scale = MIN ((double) width / least_width, (double) height / MAX (least_height, height));
  gtk_widget_allocate (child, (int) ceil (width / self->scale), (int) ceil (height / self->scale),
                       -1, gsk_transform_scale (NULL, (float) self->scale, (float) self->scale));
}

double
nim_adaptive_bin_get_scale (NimAdaptiveBin *self)
{
  return self->scale;
}

static void
nim_adaptive_bin_class_init (NimAdaptiveBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->realize = nim_adaptive_bin_realize;
  widget_class->root = nim_adaptive_bin_root;
  widget_class->unroot = nim_adaptive_bin_unroot;
  widget_class->measure = nim_adaptive_bin_measure;
  widget_class->size_allocate = nim_adaptive_bin_size_allocate;
  g_signal_new ("restyled", NIM_TYPE_ADAPTIVE_BIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
nim_adaptive_bin_init (NimAdaptiveBin *self)
{
  self->scale = 1;
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
