/** What leaves the program: pictures, tables, saved views and reports. Only the menu needs JavaFX. */
@NullMarked
package org.sweepscope.views.export;

import org.jspecify.annotations.NullMarked;
