/** The command line: one class per command. */
@NullMarked
package org.sweepscope.app.cli;

import org.jspecify.annotations.NullMarked;
