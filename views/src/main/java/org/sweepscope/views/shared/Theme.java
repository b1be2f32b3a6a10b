package org.sweepscope.views.shared;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Scene;
import org.sweepscope.model.core.Settings;

/** Light or dark. */
public final class Theme {
    private static final String SECTION = "dark";
    private final BooleanProperty dark;

    public Theme(Settings settings) {
        dark = new SimpleBooleanProperty(settings.get(SECTION, Boolean.class).orElse(false));
        dark.subscribe(() -> settings.put(SECTION, dark.get()));
    }

    public BooleanProperty dark() {
        return dark;
    }

    /** Styles the scene. */
    public void install(Scene scene) {
        scene.getStylesheets().add(Ui.stylesheet(Theme.class, "base.css"));
    }

    /** Keeps all scenes in step with {@link #dark()}. Call it before making a control, which would load JavaFX's own theme. */
    public void apply() {
        Fonts.loadForWindow();
        dark.subscribe(on -> Application.setUserAgentStylesheet(
                on ? new PrimerDark().getUserAgentStylesheet() : new PrimerLight().getUserAgentStylesheet()));
    }

    public void toggle() {
        dark.set(!dark.get());
    }
}
