package org.sweepscope.views.shell;

import org.kordamp.ikonli.feather.Feather;

/** The screens, in the order of the navigation rail. */
enum Screen {
    EXPLORE("Explore", Feather.TRENDING_UP),
    COMPARE("Compare", Feather.GIT_MERGE),
    CONFIGS("Configs", Feather.FILE_TEXT),
    REVIEW("Review", Feather.CHECK_SQUARE),
    SWEEP("Sweep", Feather.SLIDERS),
    RUNS("Runs", Feather.DATABASE),
    SQL("SQL", Feather.TERMINAL),
    // Last, so that the other screens keep their keys.
    POINT("Point", Feather.CROSSHAIR),
    RANK("Rank", Feather.BAR_CHART_2);

    final String title;
    final Feather icon;

    Screen(String title, Feather icon) {
        this.title = title;
        this.icon = icon;
    }
}
