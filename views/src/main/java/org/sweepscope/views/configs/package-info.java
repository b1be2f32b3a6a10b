/** The Configs screen: a master row beside the recipe that it runs. */
@NullMarked
package org.sweepscope.views.configs;

import org.jspecify.annotations.NullMarked;
