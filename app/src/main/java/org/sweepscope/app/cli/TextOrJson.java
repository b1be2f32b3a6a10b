package org.sweepscope.app.cli;

/** The {@code --format} of most commands. */
enum TextOrJson {
    TEXT,
    JSON
}
