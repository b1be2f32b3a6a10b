/** The formats that a check is printed in. */
@NullMarked
package org.sweepscope.app.report;

import org.jspecify.annotations.NullMarked;
