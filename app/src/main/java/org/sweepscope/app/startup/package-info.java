/** Finds what goes into the class-data archive, from which the launcher starts the program. */
@NullMarked
package org.sweepscope.app.startup;

import org.jspecify.annotations.NullMarked;
