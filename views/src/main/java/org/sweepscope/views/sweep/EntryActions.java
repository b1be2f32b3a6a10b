package org.sweepscope.views.sweep;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.views.shared.Prompt;
import org.sweepscope.views.shared.Ui;

/** The menus that add, copy and remove entries and rows. */
final class EntryActions {
    private EntryActions() {}

    static MenuButton entryMenu(SweepViewModel model) {
        MenuButton menu = Ui.id("entry-menu", Ui.rigid(Ui.styled(new MenuButton("Entry"), Styles.FLAT)));
        menu.getItems()
                .addAll(
                        item(
                                "clone-entry",
                                "Clone…",
                                Feather.COPY,
                                model,
                                entry -> new Prompt(
                                                "Clone the entry",
                                                "The key of the copy. It runs the same recipes until an edit needs one of its own.",
                                                entry.key() + "-copy")
                                        .show(
                                                menu,
                                                "Clone",
                                                (key, done, refused) ->
                                                        model.cloneEntry(entry.key(), key, done, refused))),
                        item(
                                "new-entry",
                                "New from YAML…",
                                Feather.PLUS,
                                model,
                                entry -> new Prompt(
                                                "New entry",
                                                "Its key and fields, as in a master file. It is added at the end of the master that has its GPU.",
                                                Templates.entry(entry))
                                        .show(menu, "Add", model::addEntry)),
                        item("export-entry", "Export as YAML…", Feather.UPLOAD, model, entry -> model.export()),
                        new SeparatorMenuItem(),
                        item(
                                "remove-entry",
                                "Remove",
                                Feather.TRASH_2,
                                model,
                                entry -> model.removeEntry(entry.key())));
        return menu;
    }

    static MenuButton addRowMenu(SweepViewModel model) {
        MenuButton menu = Ui.id(
                "add-row", Ui.rigid(Ui.styled(new MenuButton("Add row", new FontIcon(Feather.PLUS)), Styles.FLAT)));
        model.workspace
                .entry()
                .map(Templates::workloads)
                .orElse(List.of())
                .subscribe(workloads -> menu.getItems()
                        .setAll(workloads.stream()
                                .map(workload -> item(
                                        "add-row-" + workload.id(),
                                        workload.id() + "…",
                                        Feather.PLUS,
                                        model,
                                        entry -> new Prompt(
                                                        "New " + workload.id() + " row",
                                                        "Its fields, as in a master file. They start as those of the nearest row.",
                                                        Templates.row(entry, workload))
                                                .show(
                                                        menu,
                                                        "Add",
                                                        (yaml, done, refused) -> model.addRow(
                                                                entry.key(), workload, yaml, done, refused))))
                                .toList()));
        return menu;
    }

    private static MenuItem item(String id, String title, Ikon icon, SweepViewModel model, Consumer<Entry> action) {
        MenuItem item = Ui.menuItem(
                id,
                title,
                () -> model.workspace.whenSettled(() ->
                        Optional.ofNullable(model.workspace.entry().getValue()).ifPresent(action)));
        item.setGraphic(new FontIcon(icon));
        return item;
    }
}
