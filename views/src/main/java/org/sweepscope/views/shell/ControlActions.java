package org.sweepscope.views.shell;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Toggle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.views.shared.Picker;

/** Reads the command palette's actions off the buttons, menus, lists and tabs under a node, so there is no second list of them. */
final class ControlActions {
    /** A button's tooltip names its keys in brackets, as in "Undo (Ctrl+Z)". */
    private static final Pattern KEYS = Pattern.compile("\\s*\\(((?:Ctrl|Shift|Alt|F\\d|[⌘⇧⌥])[^)]*)\\)");

    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    /** Where a control is, and how to bring it into view. */
    private record Place(String name, Runnable reveal, boolean inSelection) {}

    private record Found(Picker.Item item, boolean inSelection) {}

    private final Map<List<String>, List<Found>> byName = new LinkedHashMap<>();

    private ControlActions() {}

    /** An action that each of several rows has is offered for the selected row only, since its name cannot say which. */
    static List<Picker.Item> under(Node root, String place, Runnable reveal) {
        ControlActions actions = new ControlActions();
        actions.visit(root, new Place(place, reveal, false));
        return actions.byName.values().stream()
                .map(same -> same.size() == 1
                        ? same
                        : same.stream().filter(Found::inSelection).toList())
                .filter(same -> same.size() == 1)
                .map(same -> same.get(0).item())
                .toList();
    }

    private void visit(Node node, Place place) {
        if (node instanceof TabPane tabs) {
            tabs.getTabs().stream().filter(tab -> !tab.isDisable()).forEach(tab -> visit(tabs, tab, place));
        } else if (node instanceof MenuButton menu) {
            menu.fireEvent(new Event(MenuButton.ON_SHOWING)); // Some menus are filled only then.
            visit(menu.getItems(), name(menu, menu.getText()), icon(menu.getGraphic()), place);
        } else if (node instanceof ButtonBase button) {
            add(button, name(button, button.getText()), icon(button), place, button::fire);
        } else if (node instanceof ComboBox<?> box) {
            add(box, name(box, box.getPromptText()), Feather.CHEVRON_DOWN, place, () -> {
                box.getScene().getRoot().applyCss();
                box.getScene().getRoot().layout();
                box.requestFocus();
                box.show();
            });
        } else {
            Place inside = node.getPseudoClassStates().contains(SELECTED)
                    ? new Place(place.name(), place.reveal(), true)
                    : place;
            ControlTree.children(node).forEach(child -> visit(child, inside));
        }
    }

    private void visit(TabPane tabs, Tab tab, Place place) {
        Runnable select = () -> tabs.getSelectionModel().select(tab);
        add(new Picker.Item(first(tab.getText()), "Tab of " + place.name(), Feather.LAYOUT, select), place);
        Runnable reveal = () -> {
            place.reveal().run();
            select.run();
        };
        // A tab pane hides the tabs that are not open by their holders, so the content's own flags still tell.
        if (tab.getContent() != null && ControlTree.usable(tab.getContent())) {
            visit(tab.getContent(), new Place(place.name() + " › " + tab.getText(), reveal, false));
        }
    }

    private void visit(List<MenuItem> items, String menu, Ikon icon, Place place) {
        for (MenuItem item : items) {
            if (item.isDisable() || !item.isVisible() || first(item.getText()).isEmpty()) {
                continue;
            }
            String title = (menu.isEmpty() ? "" : menu + ": ") + item.getText();
            if (item instanceof Menu inner) {
                visit(inner.getItems(), title, icon, place);
            } else {
                String keys = item.getAccelerator() == null
                        ? ""
                        : item.getAccelerator().getDisplayText();
                Ikon shown = item instanceof CheckMenuItem check ? tick(check.isSelected()) : icon;
                add(new Picker.Item(title, place.name(), shown, keys, () -> choose(item)), place);
            }
        }
    }

    /** A menu changes the tick itself, before it fires the item. */
    private static void choose(MenuItem item) {
        if (item instanceof CheckMenuItem check) {
            check.setSelected(!check.isSelected());
        } else if (item instanceof Toggle toggle) {
            toggle.setSelected(true);
        }
        item.fire();
    }

    private void add(Control control, String name, Ikon icon, Place place, Runnable action) {
        Matcher keys = KEYS.matcher(tip(control));
        String shortcut = keys.find() ? keys.group(1) : "";
        String title = KEYS.matcher(name).replaceAll("");
        String tip = keys.replaceAll("");
        String detail = tip.isEmpty() || tip.equals(title) ? place.name() : place.name() + " · " + tip;
        add(new Picker.Item(title, detail, icon, shortcut, action), place);
    }

    private void add(Picker.Item item, Place place) {
        if (!item.title().isEmpty()) {
            byName.computeIfAbsent(List.of(item.title(), item.detail()), name -> new ArrayList<>())
                    .add(new Found(item.after(place.reveal()), place.inSelection()));
        }
    }

    private static String name(Control control, @Nullable String text) {
        return first(control.getAccessibleText(), text, tip(control));
    }

    private static String tip(Control control) {
        return control.getTooltip() == null ? "" : first(control.getTooltip().getText());
    }

    /** The first line of the first text that has one. */
    private static String first(@Nullable String... texts) {
        return Stream.of(texts)
                .flatMap(text -> text == null ? Stream.empty() : text.strip().lines())
                .findFirst()
                .orElse("");
    }

    private static Ikon icon(@Nullable Node node) {
        if (node instanceof CheckBox box) {
            return tick(box.isSelected());
        } else if (node instanceof Toggle toggle) {
            return tick(toggle.isSelected());
        } else if (node instanceof ButtonBase button) {
            return icon(button.getGraphic());
        }
        return node instanceof FontIcon icon ? icon.getIconCode() : Feather.CHEVRON_RIGHT;
    }

    private static Ikon tick(boolean on) {
        return on ? Feather.CHECK_SQUARE : Feather.SQUARE;
    }
}
