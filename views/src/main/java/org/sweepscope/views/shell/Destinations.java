package org.sweepscope.views.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.export.FileType;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Everything that Ctrl+K can jump to. */
final class Destinations {
    private Destinations() {}

    static List<Picker.Item> of(Workbench workbench, Runnable askForPullRequest) {
        return Stream.of(commands(workbench, askForPullRequest), entries(workbench))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Picker.Item> commands(Workbench workbench, Runnable askForPullRequest) {
        List<Picker.Item> items = new ArrayList<>();
        for (Screen target : Screen.values()) {
            items.add(new Picker.Item(
                    "Go to " + target.title,
                    NavigationRail.shortcut(target).getDisplayText(),
                    target.icon,
                    () -> workbench.screen.set(target)));
        }
        items.add(command("Open a checkout", Feather.FOLDER, workbench.data::chooseWorkspace));
        items.add(command("Open a pull request", Feather.GIT_PULL_REQUEST, askForPullRequest));
        items.add(command("Open the sample", Feather.PLAY, workbench.data::openSample));
        items.add(command("Check the files again", Feather.REFRESH_CW, workbench.workspace::reload));
        items.add(command(
                "Fetch results from the InferenceX API or a GitHub run",
                Feather.DOWNLOAD_CLOUD,
                workbench.fetch::show));
        items.add(command("Submit the sweep", Feather.SEND, workbench::submitSweep));
        items.add(command("Export the sweep with its bound recipes", Feather.PACKAGE, workbench::exportSweep));
        items.add(command("Import result files", Feather.DOWNLOAD, workbench.runs::chooseFiles));
        items.add(command("Import a folder of results", Feather.DOWNLOAD, workbench.runs::chooseFolder));
        Stream.of(FileType.values())
                .forEach(type -> items.add(command(
                        "Export as a " + type.title(),
                        Feather.IMAGE,
                        () -> workbench.export().export(type))));
        items.add(command("Write an HTML report", Feather.FILE_TEXT, workbench.explore.export()::writeReport));
        items.add(command("Open a saved view", Feather.FOLDER, () -> {
            workbench.screen.set(Screen.EXPLORE);
            workbench.explore.export().openView();
        }));
        items.add(command("Switch between light and dark", Feather.MOON, workbench.context.theme()::toggle));
        return items;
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

    private static Picker.Item command(String title, Ikon icon, Runnable action) {
        return new Picker.Item(title, "Command", icon, action);
    }
}
