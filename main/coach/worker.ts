import { serve } from '../threads/serve';
import { COACH_JOBS } from './jobs';

serve(COACH_JOBS);
