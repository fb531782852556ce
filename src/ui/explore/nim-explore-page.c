#include "ui/explore/nim-explore-page.h"

struct _NimExplorePage {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (NimExplorePage, nim_explore_page, ADW_TYPE_BIN)

static void
nim_explore_page_class_init (NimExplorePageClass *klass)
{
}

static void
nim_explore_page_init (NimExplorePage *self)
{
}
