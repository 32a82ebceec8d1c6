/** Papers and labs: their files, their plans, and the verdicts on their claims. */
@NullMarked
package hashbench.study;

import org.jspecify.annotations.NullMarked;
