package org.sweepscope.views.shell;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.explore.ExploreDestinations;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Everything that Ctrl+K can jump to. */
final class Destinations {
    /** A model or a metric that is picked on one of these shows there. */
    private static final Set<Screen> FOLLOWING_EXPLORE = Set.of(Screen.COMPARE, Screen.RANK);

    private Destinations() {}

    /** Screens that were never shown are made one per frame, so their actions join the list while the user types. */
    static ObservableList<Picker.Item> of(Workbench workbench, ScreenStack screens, List<Node> bars) {
        ObservableList<Picker.Item> items = FXCollections.observableArrayList();
        Screen current = workbench.screen.get();
        for (Screen target : Screen.values()) {
            items.add(new Picker.Item(
                    target.title,
                    "Go to the screen",
                    target.icon,
                    NavigationRail.shortcut(target).getDisplayText(),
                    () -> workbench.screen.set(target)));
        }
        for (Node bar : bars) {
            items.addAll(ControlActions.under(bar, "Command", () -> {}));
        }
        items.removeIf(item -> item.title().endsWith(TopBar.JUMP.getDisplayText()));
        items.addAll(actions(workbench, screens, current));
        Runnable showChart = () -> workbench.screen.set(FOLLOWING_EXPLORE.contains(current) ? current : Screen.EXPLORE);
        ExploreDestinations.of(workbench.explore).forEach(item -> items.add(item.after(showChart)));
        items.addAll(entries(workbench));
        addScreens(Stream.of(Screen.values()).filter(other -> other != current).iterator(), workbench, screens, items);
        return items;
    }

    private static void addScreens(
            Iterator<Screen> rest, Workbench workbench, ScreenStack screens, List<Picker.Item> items) {
        if (!rest.hasNext()) {
            return;
        }
        Screen next = rest.next();
        Runnable add = () -> {
            items.addAll(actions(workbench, screens, next));
            addScreens(rest, workbench, screens, items);
        };
        if (screens.isMade(next)) {
            add.run();
        } else {
            workbench.context.tasks().afterFrame(() -> true, add);
        }
    }

    private static List<Picker.Item> actions(Workbench workbench, ScreenStack screens, Screen screen) {
        return ControlActions.under(screens.view(screen), screen.title, () -> workbench.screen.set(screen));
    }

    private static List<Picker.Item> entries(Workbench workbench) {
        List<Picker.Item> items = new ArrayList<>();
        WorkspaceViewModel.State state = workbench.workspace.state().getValue();
        if (state != null) {
            Workspace open = state.workspace();
            open.entries()
                    .forEach(entry -> items.add(
                            new Picker.Item(entry.key(), "Entry in " + entry.file(), Feather.FILE_TEXT, () -> {
                                workbench.workspace.select(entry);
                                workbench.screen.set(Screen.CONFIGS);
                            })));
            open.rows()
                    .forEach(row -> open.recipe(row).variants().stream()
                            .findFirst()
                            .ifPresent(recipe -> items.add(new Picker.Item(
                                    recipe.title(), "Recipe of " + row.entry().key(), Feather.FILE, () -> {
                                        workbench.workspace.select(row);
                                        workbench.screen.set(Screen.CONFIGS);
                                    }))));
        }
        return items;
    }
}
