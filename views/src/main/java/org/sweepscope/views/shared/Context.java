package org.sweepscope.views.shared;

import org.sweepscope.model.core.Settings;

/** What every view model is given. */
public record Context(Tasks tasks, Dialogs dialogs, Settings settings, Theme theme) {}
