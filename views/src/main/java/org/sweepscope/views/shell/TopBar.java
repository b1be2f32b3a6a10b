package org.sweepscope.views.shell;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.review.PinnedClone;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.PullRequestNodes;

/** The open workspace with its menu, the jump box, import, help, and the theme switch. */
final class TopBar extends HBox {
    static final KeyCombination JUMP = KeyCombination.valueOf("Shortcut+K");

    private final Workbench workbench;

    TopBar(Workbench workbench, Runnable jump) {
        super(8);
        this.workbench = workbench;
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("top-bar");
        Label brand = Ui.rigid(Ui.label("Sweepscope", "brand"));
        brand.setGraphic(Ui.styled(new FontIcon(Feather.CROSSHAIR), "logo"));
        MenuButton importMenu = Ui.id(
                "import",
                Ui.rigid(new MenuButton(
                        "Import",
                        new FontIcon(Feather.DOWNLOAD),
                        Ui.menuItem("import-files", "Result files or zips…", "Shortcut+I", workbench.runs::chooseFiles),
                        Ui.menuItem("import-folder", "A folder of results…", workbench.runs::chooseFolder),
                        Ui.menuItem("import-fetch", "Fetch from the API or a GitHub run…", workbench.fetch::show))));
        getChildren()
                .addAll(
                        brand,
                        workspaceMenu(),
                        PullRequestNodes.name(workbench.workspace),
                        Ui.shownWhen(workbench.workspace.dirty(), Ui.badge("Unsaved draft", "warning")),
                        Ui.spacer(),
                        Ui.id("jump", Ui.button("Jump to…   " + JUMP.getDisplayText(), Feather.SEARCH, jump, "jump")),
                        importMenu,
                        new HelpMenu(workbench),
                        Ui.id(
                                "theme",
                                Ui.iconButton(
                                        "Switch between light and dark",
                                        Feather.MOON,
                                        workbench.context.theme()::toggle)));
    }

    private void reload() {
        workbench.workspace.reload();
        workbench.runs.refresh();
    }

    private void askForPullRequest() {
        PullRequestNodes.ask(this, workbench.workspace, () -> workbench.screen.set(Screen.REVIEW));
    }

    private Node workspaceMenu() {
        MenuButton menu = Ui.id("workspace-menu", new MenuButton("", new FontIcon(Feather.FOLDER)));
        menu.setMnemonicParsing(false);
        menu.setAccessibleText("Workspace");
        Runnable fill = () -> {
            menu.getItems()
                    .setAll(
                            Ui.menuItem(
                                    "open-workspace",
                                    "Open a checkout…",
                                    "Shortcut+O",
                                    workbench.data::chooseWorkspace),
                            Ui.menuItem("open-pull-request", "Open a pull request…", this::askForPullRequest),
                            Ui.menuItem("open-sample", "Open the sample", workbench.data::openSample),
                            Ui.menuItem("own-results", "Show my own results", workbench.data::showOwnResults),
                            Ui.menuItem("reload", "Read the files and results again", "F5", this::reload));
            menu.getItems().addAll(srtSlurmItems());
            List<MenuItem> recent = workbench.data.recent.stream()
                    .filter(folder -> !workbench.data.isSample(folder))
                    .map(folder -> Ui.menuItem("recent", folder.toString(), () -> workbench.data.openWorkspace(folder)))
                    .toList();
            if (!recent.isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
                menu.getItems().addAll(recent);
            }
        };
        menu.textProperty().bind(workbench.data.folder.map(this::name).orElse("No checkout"));
        fill.run();
        menu.setOnShowing(shown -> fill.run());
        workbench.data.recent.subscribe(fill);
        return menu;
    }

    private List<MenuItem> srtSlurmItems() {
        MenuItem choose =
                Ui.menuItem("choose-srt-slurm", "Choose a clone of srt-slurm…", workbench.data::chooseSrtSlurm);
        choose.setDisable(workbench.workspace.state().getValue() == null);
        return PinnedClone.remembered(workbench.context.settings())
                .map(clone -> List.of(
                        choose,
                        Ui.menuItem(
                                "forget-srt-slurm",
                                "Stop using " + clone,
                                () -> workbench.workspace.useSrtSlurm(null))))
                .orElse(List.of(choose));
    }

    private String name(Path folder) {
        return workbench.data.isSample(folder)
                ? "Sample workspace"
                : String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    }
}
