package org.sweepscope.views.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fxmisc.richtext.GenericStyledArea;
import org.sweepscope.views.shared.Ui;

/** F6 and Shift+F6. Panes are told by how a screen is built, so a new screen needs no list of them. */
final class PaneFocus {
    private static final Set<String> PANE_STYLES =
            Set.of("top-bar", "welcome", "rail", "status-line", "pane-header", "side-pane", "code-pane");

    /** A pane with its controls, without those of the panes inside it. */
    private record Stop(Node pane, List<Node> controls) {}

    private final Parent frame;
    private final Region paneRing = ring("pane-ring");
    private final Region controlRing = ring("control-ring");

    private PaneFocus(Parent frame) {
        this.frame = frame;
    }

    /** The rings are drawn in {@code root}, over {@code frame}. They go with the next key or click. */
    static void install(Pane root, Parent frame) {
        PaneFocus focus = new PaneFocus(frame);
        root.getChildren().addAll(focus.paneRing, focus.controlRing);
        Scene scene = root.getScene();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, focus::onKey);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> focus.hideRings());
        frame.layoutBoundsProperty().subscribe(size -> focus.hideRings());
    }

    private void onKey(KeyEvent event) {
        if (event.getCode() == KeyCode.F6) {
            // A dialog that lies over the window keeps the focus.
            if (frame.getScene().getFocusOwner() == null || holdsFocus(frame)) {
                move(event.isShiftDown() ? -1 : 1);
            }
            event.consume();
        } else if (!event.getCode().isModifierKey()) {
            hideRings();
        }
    }

    private void move(int way) {
        List<Stop> stops = new ArrayList<>();
        collect(frame, new Stop(frame, new ArrayList<>()), stops);
        int now = way > 0 ? -1 : 0;
        // The last match is the innermost: a tab pane also has the focus within it when its content has.
        for (int i = 0; i < stops.size(); i++) {
            if (stops.get(i).controls().stream().anyMatch(PaneFocus::holdsFocus)) {
                now = i;
            }
        }
        Stop next = stops.get(Math.floorMod(now + way, stops.size()));
        Node control = next.controls().get(0);
        control.requestFocus();
        surround(paneRing, next.pane());
        surround(controlRing, control);
        controlRing.setVisible(
                paneRing.getBoundsInParent().contains(controlRing.getLayoutX(), controlRing.getLayoutY()));
    }

    private static boolean holdsFocus(Node node) {
        return node.getScene() != null
                && Stream.iterate(node.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(node::equals);
    }

    private static void collect(Node node, Stop around, List<Stop> stops) {
        Stop stop = isPane(node) ? new Stop(node, new ArrayList<>()) : around;
        if (node.isFocusTraversable()) {
            if (stop.controls().isEmpty()) {
                stops.add(stop);
            }
            stop.controls().add(node);
        }
        boolean divides = node instanceof SplitPane || node instanceof TabPane;
        for (Node child : ControlTree.children(node)) {
            collect(child, divides ? new Stop(child, new ArrayList<>()) : stop, stops);
        }
    }

    private static boolean isPane(Node node) {
        return node instanceof TabPane
                || node instanceof ScrollPane
                || node instanceof ListView<?>
                || node instanceof TableView<?>
                || node instanceof GenericStyledArea<?, ?, ?>
                || node.getParent() instanceof ScreenStack
                || node.getStyleClass().stream().anyMatch(PANE_STYLES::contains);
    }

    private static void surround(Region ring, Node node) {
        Bounds box = node.localToScene(node.getLayoutBounds());
        ring.resizeRelocate(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        ring.setVisible(true);
    }

    private void hideRings() {
        paneRing.setVisible(false);
        controlRing.setVisible(false);
    }

    private static Region ring(String name) {
        Region ring = Ui.id(name, new Region());
        ring.setManaged(false);
        ring.setMouseTransparent(true);
        ring.setVisible(false);
        return ring;
    }
}
