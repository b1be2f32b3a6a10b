package org.sweepscope.views.shell;

import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.views.help.Manual;
import org.sweepscope.views.help.ManualWindow;
import org.sweepscope.views.shared.Ui;

/** Leads to the manual, and back to the welcome. */
final class HelpMenu extends MenuButton {
    static final String KEYS_PAGE = "usage.md";

    private final Workbench workbench;
    private @Nullable ManualWindow window;

    HelpMenu(Workbench workbench) {
        super("Help", new FontIcon(Feather.HELP_CIRCLE));
        this.workbench = workbench;
        Ui.id("help", Ui.rigid(this));
        getItems()
                .addAll(
                        Ui.menuItem(
                                "help-screen", "Manual for this screen", "F1", () -> open(workbench.screen.get().page)),
                        Ui.menuItem("help-manual", "Manual from the beginning", () -> open("README.md")),
                        Ui.menuItem("help-keys", "Keyboard shortcuts", () -> open(KEYS_PAGE)),
                        new SeparatorMenuItem(),
                        Ui.menuItem("help-welcome", "Show the ways to begin", workbench.welcome::show));
    }

    private void open(String page) {
        workbench.context.tasks().run("Opening the manual", progress -> Manual.read(Manual.installed()), manual -> {
            if (window == null) {
                window = new ManualWindow(manual, getScene().getWindow(), workbench.context.theme());
            }
            window.show(page);
        });
    }
}
