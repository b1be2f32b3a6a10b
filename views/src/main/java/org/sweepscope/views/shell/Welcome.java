package org.sweepscope.views.shell;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.sweepscope.model.core.Settings;

/** Whether the ways to begin are shown. They stay through a cancelled file chooser, and go once a choice has had its effect. */
final class Welcome {
    private static final String SECTION = "welcomed";

    private final Settings settings;
    private final BooleanProperty showing = new SimpleBooleanProperty();

    /** A user who starts on data of their own needs no welcome. */
    Welcome(Settings settings, boolean startsOnSample) {
        this.settings = settings;
        showing.set(startsOnSample && !settings.get(SECTION, Boolean.class).orElse(false));
    }

    ObservableValue<Boolean> showing() {
        return showing;
    }

    void show() {
        showing.set(true);
    }

    void dismiss() {
        if (showing.get()) {
            showing.set(false);
            settings.put(SECTION, true);
        }
    }
}
