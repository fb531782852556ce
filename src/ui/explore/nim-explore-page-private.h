#pragma once

#include "explore/nim-explore-state.h"
#include "ui/explore/nim-chart-view.h"
#include "ui/explore/nim-explore-page.h"
#include "ui/nim-card.h"
#include "ui/play/nim-rule-picker.h"

struct _NimExplorePage {
  GtkBox parent_instance;

  NimExploreState *state;
  GtkWidget *header;
  GtkMenuButton *rule;
  NimRulePicker *picker;
  GtkWidget *controls;
  GtkWidget *views;
  GtkWidget *panel;
  GtkWidget *headline;
  GtkLabel *reason;
  GtkToggleButton *unfold;
  GtkWidget *search_buttons;
  GtkWidget *tools[NIM_N_CHART_KINDS];
  GtkAdjustment *columns;
  NimChartView *view;
  NimCard *card;
  GtkEditable *size;

  GSimpleActionGroup *actions;
  NimSeries *series;
};

/* In nim-explore-actions.c. */
void nim_explore_page_add_actions (NimExplorePage *self);
/* With the title and the sentence that it needs away from the page. */
NimChart *nim_explore_page_dup_chart (NimExplorePage *self, NimChartKind kind);
/* One row of the chosen size. */
NimPosition *nim_explore_page_dup_position (NimExplorePage *self);

/* In nim-explore-size.c. */
void nim_explore_page_class_bind_size (GtkWidgetClass *widget_class);
void nim_explore_page_update_card (NimExplorePage *self);
