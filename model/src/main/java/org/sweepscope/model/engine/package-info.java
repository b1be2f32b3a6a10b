/** One class per serving engine, which turns a recipe's arguments into what really runs. */
@NullMarked
package org.sweepscope.model.engine;

import org.jspecify.annotations.NullMarked;
