package org.sweepscope.views.sweep;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.shared.Prompt;
import org.sweepscope.views.shared.Ui;

/** What the form does to recipes: their engine arguments, and the file of one row. */
final class RecipeActions {
    private RecipeActions() {}

    /** Its text is left to the row's form. */
    static MenuButton menu(SweepViewModel model, RowId id, Consumer<Span> editText, Consumer<String> refused) {
        MenuButton menu = Ui.styled(new MenuButton(), Styles.FLAT, "recipe-menu");
        menu.setMnemonicParsing(false);
        menu.setMinWidth(0);
        menu.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Naming naming = (itemId, title, help, button, action) -> Ui.menuItem(
                itemId,
                title + "…",
                () -> model.recipes.withName(
                        id, name -> new Prompt(title, help, name).show(menu, button, action), refused));
        menu.getItems()
                .addAll(
                        Ui.menuItem(
                                "row-arguments",
                                "Engine arguments of this row…",
                                () -> chooseArgument(menu, model, List.of(id), "in this row only")),
                        Ui.menuItem(
                                "edit-recipe",
                                "Edit as text",
                                () -> model.recipePlace(id).ifPresent(editText)),
                        new SeparatorMenuItem(),
                        naming.item(
                                "rename-recipe",
                                "Rename the file",
                                "Every row that names the file follows.",
                                "Rename",
                                (name, done, problem) -> model.recipes.rename(id, name, done, problem)),
                        naming.item(
                                "duplicate-recipe",
                                "Give this row a copy",
                                "The name of the copy. Other rows keep the original.",
                                "Copy",
                                (name, done, problem) -> model.recipes.duplicate(id, name, done, problem)),
                        naming.item(
                                "duplicate-for-entry",
                                "Give this entry a copy",
                                "The name of the copy. Other entries keep the original.",
                                "Copy",
                                (name, done, problem) -> model.recipes.duplicateForEntry(id, name, done, problem)),
                        naming.item(
                                "clone-with-recipe",
                                "New row with a copy",
                                "The name of the copy. A clone of this row runs it.",
                                "Add",
                                (name, done, problem) -> model.cloneRowWithRecipe(id, name, done, problem)));
        return menu;
    }

    private interface Naming {
        MenuItem item(String id, String title, String help, String button, Prompt.Action action);
    }

    /** {@code where} completes "Engine argument, …". */
    static void chooseArgument(Node owner, SweepViewModel model, List<RowId> rows, String where) {
        Consumer<String> edit = initial -> new Prompt(
                        "Engine argument, " + where,
                        "ROLE.NAME=VALUE, where ROLE is prefill, decode, agg or all. NAME may go on into JSON, as in decode.speculative-config.num_speculative_tokens=4. Other rows go on running what they ran.",
                        initial)
                .or("Remove", (text, done, refused) -> model.recipes.unsetArgument(rows, text, done, refused))
                .show(owner, "Set", (text, done, refused) -> model.recipes.setArgument(rows, text, done, refused));
        Map<String, Set<String>> inUse = model.recipes.arguments(rows);
        String role = inUse.keySet().stream()
                .findFirst()
                .map(name -> name.substring(0, name.indexOf('.')))
                .orElse("all");
        List<Picker.Item> items = new ArrayList<>(List.of(
                new Picker.Item("New argument…", "ROLE.NAME=VALUE", Feather.PLUS, () -> edit.accept(role + "."))));
        inUse.forEach((name, values) -> items.add(new Picker.Item(
                name,
                String.join("  |  ", values),
                Feather.TERMINAL,
                () -> edit.accept(name + "=" + values.iterator().next()))));
        Picker.show(owner, "Change which engine argument, " + where + "?", items);
    }
}
