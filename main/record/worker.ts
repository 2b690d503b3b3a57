import { serve } from '../threads/serve';
import { RECORD_JOBS } from './jobs';

serve(RECORD_JOBS);
