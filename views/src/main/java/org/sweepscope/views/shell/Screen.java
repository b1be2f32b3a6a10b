package org.sweepscope.views.shell;

import org.kordamp.ikonli.feather.Feather;

/** The screens, in the order of the navigation rail. */
enum Screen {
    EXPLORE("Explore", Feather.TRENDING_UP, "explore.md"),
    COMPARE("Compare", Feather.GIT_MERGE, "compare.md"),
    CONFIGS("Configs", Feather.FILE_TEXT, "review.md"),
    REVIEW("Review", Feather.CHECK_SQUARE, "review.md"),
    SWEEP("Sweep", Feather.SLIDERS, "editing.md"),
    RUNS("Runs", Feather.DATABASE, "results.md"),
    SQL("SQL", Feather.TERMINAL, "sql.md"),
    // Last, so that the other screens keep their keys.
    POINT("Point", Feather.CROSSHAIR, "explain.md"),
    RANK("Rank", Feather.BAR_CHART_2, "rank.md");

    final String title;
    final Feather icon;

    /** The file under {@code docs} that F1 opens. */
    final String page;

    Screen(String title, Feather icon, String page) {
        this.title = title;
        this.icon = icon;
        this.page = page;
    }
}
