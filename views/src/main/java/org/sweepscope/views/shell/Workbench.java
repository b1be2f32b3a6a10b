package org.sweepscope.views.shell;

import java.nio.file.Path;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.sweepscope.views.explore.ExploreView;
import org.sweepscope.views.explore.ExploreViewModel;
import org.sweepscope.views.runs.RunsView;
import org.sweepscope.views.runs.RunsViewModel;
import org.sweepscope.views.shared.Context;

/** The view models of all screens, and how they lead to each other. */
final class Workbench {
    final Context context;
    final RunsViewModel runs;
    final ExploreViewModel explore;
    final ObjectProperty<Screen> screen = new SimpleObjectProperty<>(Screen.EXPLORE);

    Workbench(Context context) {
        this.context = context;
        runs = new RunsViewModel(context);
        explore = new ExploreViewModel(context, runs.source());
    }

    /** Called once per screen, when it is first shown. */
    Node createView(Screen screen) {
        return switch (screen) {
            case EXPLORE -> new ExploreView(explore, this::chooseResultFiles);

            case CONFIGS -> new Pane();
            case REVIEW -> new Pane();
            case SWEEP -> new Pane();

            case RUNS -> new RunsView(runs);
        };
    }

    void openDatabase(Path database) {
        runs.open(database);
    }

    void chooseResultFiles() {
        runs.chooseFiles();
    }

    void chooseResultFolder() {
        runs.chooseFolder();
    }
}
